"""`wordsmoke play`."""

import os
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from click.core import ParameterSource

from wordsmoke.cli.common import at_terminal, examples, json_option, seed_option
from wordsmoke.cli.word_options import WordSource, word_options
from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import DIFFICULTIES, Difficulty, Setup, parse_lengths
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


class _Flags(NamedTuple):
    source: WordSource
    two_player: bool
    theme: str | None
    lengths: tuple[int, int] | None
    difficulty: Difficulty | None
    evil: bool
    computer_guesses: bool
    rules: str
    lives: int
    art: str | None
    machine: str | None
    new: bool
    plain: bool
    review: bool
    as_json: bool
    seed: int | None

    @property
    def in_lines(self) -> bool:
        return self.plain or self.as_json or not at_terminal()

    @property
    def options(self) -> Options:
        path, column, separator, encoding, language = self.source
        file = None
        if path is not None:
            path = path if path == "-" else str(Path(path).absolute())
            file = ListFile(path, column, separator, encoding)
        setup = Setup(self.rules, self.lives, language, self.lengths, self.difficulty, self.evil)
        return Options(setup, self.two_player, self.theme, file, self.seed, self.art)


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
@click.option(
    "--theme",
    type=click.Choice(list(THEMES)),
    metavar="NAME",
    help=f"A bundled list with clues: {', '.join(THEMES)}.",
)
@word_options
@click.option("--length", "lengths", metavar="N|N-M", callback=_lengths, help="How many letters.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="How hard the words are.")
@click.option("--evil", is_flag=True, help="The computer keeps changing its word, but never lies.")
@click.option("--computer-guesses", is_flag=True, help="Think of a word for the computer to find.")
@click.option(
    "--rules",
    type=click.Choice(list(RULES)),
    default="classic",
    help="The usual rules, or the calculator's.",
)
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
def play(**values: Any) -> None:
    """Play Hangman. An unfinished game is resumed."""
    flags, given = _Flags(**values), _flags_given()
    _refuse_clashes(given, flags.machine)
    words = flags.source.load() or (theme(flags.theme) if flags.theme else None)
    if flags.source.path == "-":
        _return_input_to_keyboard()
    if flags.machine:
        _play_on(flags.machine, flags, words)
    elif flags.computer_guesses:
        _let_computer_guess(flags, words)
    else:
        _play(flags, words, any_game=given <= _VIEW_FLAGS)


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


def _play(flags: _Flags, words: WordList | None, *, any_game: bool) -> None:
    with closing(_match(flags, words, any_game)) as match:
        if flags.in_lines:
            from wordsmoke.cli.plain import PlainGame

            PlainGame(match, flags.as_json, flags.review).play(may_resume=not flags.new)
        else:
            from wordsmoke.tui.app import show
            from wordsmoke.tui.play import PlayPage

            show(PlayPage(match))


def _match(flags: _Flags, words: WordList | None, any_game: bool) -> "Match":
    from wordsmoke.store.journal import Journal
    from wordsmoke.store.match import Match

    journal = Journal()
    if any_game and (latest := Match.latest(journal, art=flags.art)):
        return latest
    match = Match(journal, flags.options, words)
    if not flags.two_player:
        match.check_list()
    script_sends_secret = flags.two_player and not sys.stdin.isatty()
    if not (flags.new or script_sends_secret):
        match.resume()
    return match


def _return_input_to_keyboard() -> None:
    """The list has used up standard input, so the guesses must come from the terminal itself."""
    if sys.stdout.isatty():
        with suppress(OSError):
            keyboard = "CONIN$"
            if sys.platform != "win32":
                keyboard = os.ttyname(sys.stdout.fileno())
            os.dup2(os.open(keyboard, os.O_RDWR), sys.stdin.fileno())


def _play_on(machine: str, flags: _Flags, words: WordList | None) -> None:
    if machine == "hp41":
        from wordsmoke.cli.on_hp41 import play_on_hp41

        play_on_hp41(
            words,
            seed=flags.seed,
            plain=flags.in_lines,
            as_json=flags.as_json,
            two_player=flags.two_player,
        )
    else:
        from wordsmoke.cli.on_polyglot import play_on_polyglot

        play_on_polyglot(machine)


def _let_computer_guess(flags: _Flags, words: WordList | None) -> None:
    language = flags.source.language or (words and words.language) or "en"
    if flags.in_lines:
        from wordsmoke.cli.guesser import guess_my_word

        guess_my_word(words, lives=flags.lives, language=language, as_json=flags.as_json)
    else:
        from wordsmoke.tui.app import show
        from wordsmoke.tui.guesser import GuesserPage

        show(GuesserPage(words, flags.lives, language))
