version: "2"
sql:
  - engine: sqlite
    schema: db/migrations
    queries: queries
    gen:
      go:
        package: db
        out: db
        output_db_file_name: db.sql.go
        output_models_file_name: models.sql.go
        emit_prepared_queries: true
        omit_unused_structs: true
