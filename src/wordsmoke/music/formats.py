"""Writing tones as WAV and as MIDI."""

import wave
from collections.abc import Sequence
from typing import BinaryIO

from wordsmoke.music.pitches import midi_key
from wordsmoke.music.synth import RATE, Tone, render

_SQUARE_LEAD = 80  # General MIDI's instrument 81, counted from zero
_HIGHEST_KEY = 127
_BEND_PER_SEMITONE = 4096


def write_wav(tones: Sequence[Tone], stream: BinaryIO) -> None:
    """16-bit mono."""
    with wave.open(stream, "wb") as file:
        file.setparams((1, 2, RATE, sum(tone.frames for tone in tones), "NONE", ""))
        for samples in render(tones):
            file.writeframesraw(samples)


def write_midi(tones: Sequence[Tone], stream: BinaryIO) -> None:
    """Tones of one length, a beat each, bent from the nearest key to their own frequency."""
    from mido import Message, MetaMessage, MidiFile, MidiTrack

    track = MidiTrack()
    file = MidiFile(type=0, tracks=[track])
    track.append(MetaMessage("set_tempo", tempo=round(tones[0].seconds * 1_000_000)))
    track.append(Message("program_change", program=_SQUARE_LEAD))
    rest = 0
    for tone in tones:
        exact = midi_key(tone.hertz)
        key = round(exact)
        if key > _HIGHEST_KEY:
            rest += file.ticks_per_beat
            continue
        bend = round((exact - key) * _BEND_PER_SEMITONE)
        track.append(Message("pitchwheel", pitch=bend, time=rest))
        track.append(Message("note_on", note=key, velocity=64))
        track.append(Message("note_off", note=key, time=file.ticks_per_beat))
        rest = 0
    track.append(MetaMessage("end_of_track", time=rest))
    file.save(file=stream)
