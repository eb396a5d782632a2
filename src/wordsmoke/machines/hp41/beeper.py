"""TONE and BEEP, through the music package."""

from wordsmoke.machines.hp41.operations.console import TONE_SECONDS

# The beeper turns over after a whole number of the processor's 6,700 words a second.
HERTZ = tuple(6700 / (2 * words) for words in (18, 16, 14, 12, 10, 8, 6, 5, 4, 3))


class Beeper:
    """Falls silent for good once it finds that there is nothing to play through."""

    def __init__(self) -> None:
        self.working = True

    def sound(self, tones: tuple[int, ...]) -> None:
        """Play tones 0 to 9, returning when they have ended."""
        from wordsmoke.music import NoSoundDevice, Tone, play

        if self.working:
            try:
                play([Tone(HERTZ[tone], TONE_SECONDS) for tone in tones])
            except NoSoundDevice:
                self.working = False
