"""Music from words, in the voice of an Atari."""

from wordsmoke.music.pitches import SCALES, hertz, read_pitches
from wordsmoke.music.speaker import NoSoundDevice, play
from wordsmoke.music.synth import Tone
from wordsmoke.music.tune import Note, Tune, compose

__all__ = [
    "SCALES",
    "NoSoundDevice",
    "Note",
    "Tone",
    "Tune",
    "compose",
    "hertz",
    "play",
    "read_pitches",
]
