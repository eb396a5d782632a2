"""From a request to a deck, and from a deck to rounds and hints. Any of it can run in a worker."""

from collections.abc import Set
from dataclasses import replace
from functools import lru_cache
from random import Random

from wordsmoke.errors import WordsmokeError
from wordsmoke.hangman.dealer import DIFFICULTIES, Dealer
from wordsmoke.hangman.drawings import ART, CALCULATOR
from wordsmoke.hangman.game import DEFAULT_LIVES, MAX_LIVES
from wordsmoke.hangman.round import Round
from wordsmoke.hangman.rules import RULES
from wordsmoke.store.decks import COMMON, Deck, DeckOptions, pack
from wordsmoke.store.players import Dealt
from wordsmoke.text import quoted
from wordsmoke.web import limits
from wordsmoke.web.fields import Fields
from wordsmoke.web.lists import entries_of, language_of
from wordsmoke.words.themes import THEMES, pool, theme
from wordsmoke.words.wordlist import MAX_CLUE, MAX_ENTRY, Entry, WordList

# Dealing from JSON this short takes a millisecond or so, which is not worth a worker.
_QUICK_LENGTH = 10_000


def game_deck(body: bytes) -> Deck:
    fields = Fields(body)
    if "secret" in fields:
        return _one_secret(fields)
    if "entries" in fields:
        words = entries_of(fields, limits.MAX_ENTRIES)
        title, packed = _title(fields) or "Your words", pack(words.entries)
    else:
        name = fields.choice("theme", (COMMON, *THEMES), COMMON)
        words = pool() if name == COMMON else theme(name)
        title, packed = words.name, pack(name)
    options = replace(_options(fields, words), evil=fields.flag("evil", False))
    if "difficulty" in fields:
        options = replace(options, difficulty=fields.choice("difficulty", DIFFICULTIES))
    deck = Deck(title, 0, options, packed)
    return replace(deck, size=len(_dealer(deck).words.entries))


def challenge_deck(body: bytes) -> Deck:
    fields = Fields(body)
    if "secret" in fields:
        deck = _one_secret(fields)
    else:
        words = entries_of(fields, limits.MAX_CHALLENGE_WORDS)
        options = _options(fields, words)
        _check_playable(words, options)
        deck = Deck(_title(fields), len(words.entries), options, pack(words.entries))
    return replace(deck, title=deck.title or "A challenge")


def is_quick_request(body: bytes) -> bool:
    """Whether `game_deck` has only a bundled list or one secret to look at."""
    if len(body) > _QUICK_LENGTH:
        return False
    fields = Fields(body)
    return "entries" not in fields and "difficulty" not in fields


def is_quick_deck(deck: Deck) -> bool:
    return len(deck.words) <= _QUICK_LENGTH and not deck.options.difficulty


def deal(deck: Deck, used: Set[str], rng: Random) -> Dealt:
    dealer = _dealer(deck)
    entry = dealer.draw(used, rng)
    if deck.size > 1:
        return Dealt(entry.word, dealer.deal(entry))
    # A list's keyboard has every letter in the list, which would spell out a lone secret.
    lone = Round.of(dealer.setup.game(entry.word), entry.clue)
    return Dealt(entry.word, replace(lone, topic=deck.title))


def suggest(current: Round, deck: Deck | None) -> str:
    """A letter to try, judged by the deck's words, or else by the dictionary."""
    from wordsmoke.solver import hint

    letter = hint(current.game, _dealer(deck).words if deck else None)
    if deck or letter in current.keyboard or not letter.isalpha():
        return letter
    # The dictionary has nothing to say about a secret in another alphabet.
    for key in current.keyboard:
        if key not in current.game.moves:
            return key
    raise WordsmokeError("There is no hint for a secret in this alphabet.")


def _dealer(deck: Deck) -> Dealer:
    # A user's list may be huge, so only the bundled ones are remembered.
    is_bundled = deck.words.startswith('"')
    return _cached_dealer(replace(deck, size=0)) if is_bundled else _new_dealer(deck)


def _new_dealer(deck: Deck) -> Dealer:
    return Dealer(deck.word_list(), deck.options.setup)


_cached_dealer = lru_cache(maxsize=64)(_new_dealer)


def _one_secret(fields: Fields) -> Deck:
    secret = fields.text("secret", limit=MAX_ENTRY).strip()
    entry = Entry(secret, fields.label("clue", limit=MAX_CLUE) or None)
    options = _options(fields, WordList((entry,)))
    options.setup.game(secret)  # refuses a secret that these rules cannot play
    return Deck(_title(fields), 1, options, pack([entry]))


def _check_playable(words: WordList, options: DeckOptions) -> None:
    """A dealer would leave such a word out, and the teacher would never know."""
    for word in words.words:
        try:
            options.setup.game(word)
        except WordsmokeError as error:
            raise WordsmokeError(
                f"{quoted(word)} cannot be played under the {options.rules} rules: {error}"
            ) from None


def _title(fields: Fields) -> str:
    return fields.label("title", limit=limits.MAX_TITLE)


def _options(fields: Fields, words: WordList) -> DeckOptions:
    rules = fields.choice("rules", RULES, "classic")
    return DeckOptions(
        rules=rules,
        lives=fields.integer("lives", 1, MAX_LIVES, DEFAULT_LIVES),
        language=language_of(fields) or words.language or "en",
        art=fields.choice("art", ART, CALCULATOR if rules == CALCULATOR else "gallows"),
        clues=fields.flag("clues", True),
        hints=fields.flag("hints", True),
    )
