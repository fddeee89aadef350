// Command hushword serves word party games from one binary and one file.
// This package owns flags and wiring, and is the only one that names the games.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"hushword/internal/game"
	"hushword/internal/notices"
	"hushword/views"
	"hushword/views/decrypt"
	"hushword/views/rivalagents"
	"hushword/views/secretcodes"
)

var games = []*views.Game{
	decrypt.Game,
	secretcodes.Game,
	rivalagents.Game,
}

type commands struct {
	Serve       serveCommand   `cmd:"" default:"withargs" help:"Serve the games. This is the default."`
	Version     struct{}       `cmd:"" help:"Print the version."`
	Licenses    struct{}       `cmd:"" help:"Print the licences and credits of all that this program holds."`
	Words       wordsCommand   `cmd:"" help:"Work with word lists."`
	Bot         botCommand     `cmd:"" help:"Ask the computer player."`
	Backup      backupCommand  `cmd:"" help:"Write a consistent copy of the database, even while the server runs."`
	Restore     restoreCommand `cmd:"" help:"Put a backup in place of the database, while no server runs."`
	Healthcheck healthCommand  `cmd:"" help:"Exit 0 if a server is healthy."`
}

var kongOptions = []kong.Option{
	kong.Name("hushword"), kong.DefaultEnvars("HUSHWORD"),
	kong.Description("Word party games that friends play on their own phones."),
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "hushword:", errorText(err))
		os.Exit(1)
	}
}

func run(ctx context.Context, out, stderr io.Writer) error {
	// Service files often set a variable to nothing. An empty address would mean any port on every interface.
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); value == "" && strings.HasPrefix(name, "HUSHWORD_") {
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	var cli commands
	parsed := kong.Parse(&cli, kongOptions...)
	switch name, _, _ := strings.Cut(parsed.Command(), " "); name {
	case "version":
		_, err := fmt.Fprintln(out, "hushword", version)
		return err
	case "licenses":
		return notices.Print(out)
	case "words":
		return cli.Words.check(out, stderr)
	case "bot":
		return cli.Bot.score(os.Stdin, out)
	case "backup":
		return cli.Backup.run(ctx, stderr)
	case "restore":
		return cli.Restore.run(ctx, out)
	case "healthcheck":
		return cli.Healthcheck.run(ctx)
	}
	return cli.Serve.run(ctx, out, stderr)
}

// english returns a message in English, or its id if that fails.
func english(m views.Message) string {
	catalogues, err := views.Catalogues(games)
	if err != nil {
		return m.ID
	}
	sentence, err := catalogues[0].Say(m)
	if err != nil {
		return m.ID
	}
	return sentence
}

// errorText returns an error's text. A refusal is replaced by its English message, which has the details.
func errorText(err error) string {
	wordings, wordingsErr := views.NewWordings(games, nil)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && wordingsErr == nil {
		return strings.Replace(err.Error(), refusal.Error(), english(wordings.Complain(refusal).Message), 1)
	}
	return err.Error()
}
