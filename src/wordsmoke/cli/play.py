"""`wordsmoke play`."""

import os
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from wordsmoke.cli.common import at_terminal, examples, json_option, seed_option
from wordsmoke.cli.word_options import WordSource, word_options
from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import DIFFICULTIES, Setup, parse_lengths
from wordsmoke.hangman.drawings import ART
from wordsmoke.hangman.game import DEFAULT_LIVES, MAX_LIVES
from wordsmoke.hangman.options import ListFile, Options
from wordsmoke.hangman.rules import RULES
from wordsmoke.words.themes import THEMES, theme
from wordsmoke.words.wordlist import WordList

if TYPE_CHECKING:
    from wordsmoke.store.match import Match

_LIST_FLAGS = {"--words", "--theme", "--column", "--separator", "--encoding", "--language"}
_VIEW_FLAGS = {"--plain", "--json", "--art", "--review"}
# What each way of playing can honour. Any other flag is refused rather than ignored.
_ALLOWED_WITH = {
    "--on brainfuck": {"--on", "--plain", "--two-player"},
    "--on whitespace": {"--on", "--plain", "--two-player"},
    "--on hp41": {"--on", "--plain", "--json", "--two-player", "--seed", *_LIST_FLAGS},
    "--computer-guesses": {"--computer-guesses", "--plain", "--json", "--lives", *_LIST_FLAGS},
    "--two-player": {"--two-player", "--rules", "--lives", "--language", "--new", "--seed"}
    | _VIEW_FLAGS,
}


def _lengths(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    try:
        return None if text is None else parse_lengths(text)
    except WordsmokeError as error:
        raise click.BadParameter(str(error)) from None


@click.command(
    epilog=examples(
        "wordsmoke play --theme animals --art snowman",
        "wordsmoke play --words spelling.xlsx --lives 10",
        "wordsmoke play --two-player --language es",
        "wordsmoke play --evil --length 5",
        "wordsmoke play --on brainfuck",
    )
)
@click.option("--two-player", is_flag=True, help="One types the secret, unseen; the other guesses.")
@click.option("--theme", type=click.Choice(list(THEMES)), help="A bundled list with clues.")
@word_options
@click.option("--length", "lengths", metavar="N|N-M", callback=_lengths, help="How many letters.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="How hard the words are.")
@click.option("--evil", is_flag=True, help="The computer keeps changing its word, but never lies.")
@click.option("--computer-guesses", is_flag=True, help="Think of a word for the computer to find.")
@click.option("--rules", type=click.Choice(list(RULES)), default="classic", show_default=True)
@click.option(
    "--lives",
    type=click.IntRange(1, MAX_LIVES),
    default=DEFAULT_LIVES,
    show_default=True,
    metavar="N",
    help="The number of misses that loses.",
)
@click.option("--art", type=click.Choice(list(ART)), help="The drawing.")
@click.option(
    "--on",
    "machine",
    type=click.Choice(["brainfuck", "whitespace", "hp41"]),
    help="Play the program written for that machine.",
)
@click.option("--new", is_flag=True, help="Start afresh instead of resuming a game.")
@click.option("--plain", is_flag=True, help="Line by line, in words: for screen readers.")
@click.option("--review", is_flag=True, help="After a plain game, show better guesses.")
@json_option
@seed_option
def play(source: WordSource, machine: str | None, computer_guesses: bool, **flags: Any) -> None:
    """Play Hangman. An unfinished game is resumed."""
    given = _flags_given()
    _refuse_clashes(given, machine)
    words = source.load() or (theme(flags["theme"]) if flags["theme"] else None)
    if source.path == "-":
        _return_input_to_keyboard()
    plain = flags["plain"] or flags["as_json"] or not at_terminal()
    if machine:
        _play_on(machine, words, plain, flags)
    elif computer_guesses:
        language = source.language or (words and words.language) or "en"
        _let_computer_guess(words, flags["lives"], language, plain, flags["as_json"])
    else:
        _play(_options(source, flags), words, given, plain)


def _flags_given() -> set[str]:
    context = click.get_current_context()
    return {
        parameter.opts[0]
        for parameter in context.command.params
        if context.get_parameter_source(parameter.name or "") is ParameterSource.COMMANDLINE
    }


def _refuse_clashes(given: set[str], machine: str | None) -> None:
    if {"--words", "--theme"} <= given:
        raise click.UsageError("Choose --words or --theme, not both.")
    mode = next((m for m in _ALLOWED_WITH if m in {*given, f"--on {machine}"}), None)
    if mode and (others := given - _ALLOWED_WITH[mode]):
        raise click.UsageError(f"{mode} cannot be combined with {', '.join(sorted(others))}.")


def _options(source: WordSource, flags: dict[str, Any]) -> Options:
    shape = {name: flags[name] for name in ("rules", "lives", "lengths", "difficulty", "evil")}
    file = None
    if source.path is not None:
        path = source.path if source.path == "-" else str(Path(source.path).absolute())
        file = ListFile(path, source.column, source.separator, source.encoding)
    setup = Setup(language=source.language, **shape)
    return Options(setup, flags["two_player"], flags["theme"], file, flags["seed"], flags["art"])


def _play(options: Options, words: WordList | None, given: set[str], plain: bool) -> None:
    from wordsmoke.store.journal import Journal
    from wordsmoke.store.match import Match

    with closing(Match(Journal(), options, words)) as match:
        if not options.two_player:
            match.check_list()
        if "--new" not in given:
            _resume(match, any_game=given <= _VIEW_FLAGS)
        if plain:
            from wordsmoke.cli.plain import PlainGame

            game = PlainGame(match, "--json" in given, "--review" in given)
            game.play(may_resume="--new" not in given)
        else:
            from wordsmoke.tui.app import show
            from wordsmoke.tui.play import PlayPage

            show(PlayPage(match))


def _resume(match: "Match", *, any_game: bool) -> None:
    if any_game:
        match.resume_latest()
    elif sys.stdin.isatty() or not match.options.two_player:  # a script's secret comes first
        match.resume()


def _return_input_to_keyboard() -> None:
    """The list has used up standard input, so the guesses must come from the terminal itself."""
    if sys.stdout.isatty():
        with suppress(OSError):
            keyboard = os.ttyname(sys.stdout.fileno()) if sys.platform != "win32" else "CONIN$"
            os.dup2(os.open(keyboard, os.O_RDWR), sys.stdin.fileno())


def _play_on(machine: str, words: WordList | None, plain: bool, flags: dict[str, Any]) -> None:
    if machine == "hp41":
        from wordsmoke.cli.on_hp41 import play_on_hp41

        chosen = {name: flags[name] for name in ("seed", "as_json", "two_player")}
        play_on_hp41(words, plain=plain, **chosen)
    else:
        from wordsmoke.cli.on_polyglot import play_on_polyglot

        play_on_polyglot(machine)


def _let_computer_guess(
    words: WordList | None, lives: int, language: str, plain: bool, as_json: bool
) -> None:
    if plain:
        from wordsmoke.cli.guesser import guess_my_word

        guess_my_word(words, lives=lives, language=language, as_json=as_json)
    else:
        from wordsmoke.tui.app import show
        from wordsmoke.tui.guesser import GuesserPage

        show(GuesserPage(words, lives, language))
