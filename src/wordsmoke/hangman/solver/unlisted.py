"""Words that are not in a list, made up to look like those that are."""

from wordsmoke.hangman.solver.beam import Beam
from wordsmoke.hangman.solver.belief import Belief
from wordsmoke.hangman.solver.letters import LetterModel

MAX_LETTERS = 80  # the commonest; a rarer one is never made up


class Inventor:
    def __init__(self, text: str, letters: str) -> None:
        self._forward = LetterModel(text, letters[:MAX_LETTERS])
        self._backward = LetterModel(text[::-1], letters[:MAX_LETTERS])

    def belief(self, board: str, tried: str, listed: set[str], width: int) -> Belief:
        self._forward.make_room()
        self._backward.make_room()
        beam = Beam(self._forward, board, tried, width)
        reverse, end = beam.cells[::-1], len(beam.cells)
        known: dict[str, float] = {}
        sampled: dict[str, float] = {}
        for index in range(beam.count):
            word, chance, weight = beam.word(index), beam.chances[index], beam.weights[index]
            if chance and word not in listed:
                start = end - (index + 1) * beam.stride + 1
                back = self._backward.chance(reverse, start, start + len(board))
                (known if weight <= chance else sampled)[word] = weight * (back / chance) ** 0.5
        return Belief.of([*known, *sampled], [*known.values(), *sampled.values()], len(known))
