package static

// stylesheets are the files of css/, in the order of the cascade: of two equally specific rules, the later wins.
var stylesheets = []string{
	// Foundations.
	"theme.css",
	"base.css",
	"visibility.css",
	"icons.css",
	"art.css",
	"motion.css",

	// Parts that any page may use.
	"fields.css",
	"buttons.css",
	"folds.css",
	"layout.css",
	"messages.css",
	"chips.css",
	"fit.css",

	// Pages.
	"bar.css",
	"home.css",
	"game-art.css",
	"prose.css",
	"footer.css",

	// A room.
	"menu.css",
	"veil.css",
	"toasts.css",
	"room.css",
	"door.css",
	"sharing.css",
	"lobby.css",
	"words.css",
	"game-over.css",
	"recap.css",
	"learning.css",
	"computers.css",
	"absence.css",

	// The games.
	"secret-codes-table.css",
	"secret-codes-cards.css",
	"secret-codes-marks.css",
	"secret-codes-log.css",
	"secret-codes-tools.css",
	"secret-codes-layout.css",
	"decrypt-keywords.css",
	"decrypt-scores.css",
	"decrypt-turns.css",
	"decrypt-reveal.css",
	"decrypt-naming.css",
	"decrypt-writing.css",
	"decrypt-answer.css",
	"decrypt-sheets.css",
	"decrypt-notes.css",
	"decrypt-huddle.css",
	"decrypt-layout.css",

	// The television overrules all of the above.
	"tv.css",
	"tv-lobby.css",
	"tv-decrypt.css",
	"tv-secret-codes.css",

	// What plays for a few seconds overrules the television too.
	"moments.css",
	"decrypt-moments.css",
	"secret-codes-moments.css",
}

// scripts are the files of js/. They share one scope, so a file's top-level values may use only the files above it.
// Its functions may use any, since none runs before main.js.
var scripts = []string{
	// What the rest is built on.
	"dom.js",
	"storage.js",
	"pushes.js",
	"room.js",

	// The link to the server.
	"htmx-config.js",
	"request.js",
	"connection.js",
	"polling.js",
	"upgrade.js",
	"presence.js",

	// Forms.
	"outbox.js",
	"posting.js",
	"refusals.js",
	"shared-controls.js",
	"busy.js",
	"messages.js",
	"upload.js",
	"kept-text.js",
	"kept-name.js",
	"tap-guard.js",
	"person-choice.js",
	"keyboard.js",

	// Choices in the games.
	"card-choice.js",
	"private-notes.js",
	"pencil.js",
	"digits-keys.js",
	"choice-echo.js",

	// What follows a push.
	"focus.js",
	"seen.js",
	"tab-title.js",
	"sound.js",
	"moments.js",
	"scroll.js",
	"clock.js",

	// Conveniences.
	"wake-lock.js",
	"menu.js",
	"sharing.js",
	"local-time.js",
	"veil.js",

	"main.js",
}
