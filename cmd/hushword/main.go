// Command hushword serves two word party games from one binary and one file.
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
	"hushword/views"
	"hushword/views/decrypt"
	"hushword/views/secretcodes"
)

var games = []*views.Game{
	decrypt.Game,
	secretcodes.Game,
}

type commands struct {
	Serve       serveCommand  `cmd:"" default:"withargs" help:"Serve the games. This is the default."`
	Version     struct{}      `cmd:"" help:"Print the version."`
	Words       wordsCommand  `cmd:"" help:"Work with word lists."`
	Bot         botCommand    `cmd:"" help:"Ask the computer player."`
	Backup      backupCommand `cmd:"" help:"Write a consistent copy of the database, even while the server runs."`
	Healthcheck healthCommand `cmd:"" help:"Exit 0 if a server is healthy."`
}

var grammar = []kong.Option{
	kong.Name("hushword"), kong.DefaultEnvars("HUSHWORD"),
	kong.Description("Two word party games that friends play on their own phones."),
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "hushword:", inEnglish(err))
		os.Exit(1)
	}
}

func run(ctx context.Context, out, remarks io.Writer) error {
	// Service files often set a variable to nothing. An empty address would mean any port on every interface.
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); value == "" && strings.HasPrefix(name, "HUSHWORD_") {
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	var cli commands
	parsed := kong.Parse(&cli, grammar...)
	switch name, _, _ := strings.Cut(parsed.Command(), " "); name {
	case "version":
		_, err := fmt.Fprintln(out, "hushword", version)
		return err
	case "words":
		return cli.Words.check(out, remarks)
	case "bot":
		return cli.Bot.score(os.Stdin, out)
	case "backup":
		return cli.Backup.run(ctx)
	case "healthcheck":
		return cli.Healthcheck.run(ctx)
	}
	return cli.Serve.run(ctx, out, remarks)
}

func say(m views.Message) string {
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

// inEnglish spells out a refusal, whose own text has no details.
func inEnglish(err error) string {
	wordings, faulty := views.NewWordings(games, nil)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && faulty == nil {
		return strings.Replace(err.Error(), refusal.Error(), say(wordings.Complain(refusal).Message), 1)
	}
	return err.Error()
}
