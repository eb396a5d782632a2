"""The music screen."""

from pathlib import Path
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Checkbox, Input, Select, Static
from textual.worker import get_current_worker

from wordsmoke.errors import WordsmokeError
from wordsmoke.music import SCALES, NoSoundDevice, Note, Tune, compose, play
from wordsmoke.tui.form import FormPage, titled
from wordsmoke.tui.melody import Melody
from wordsmoke.tui.tiles import Tiles

_HINT = "Enter plays a note for each letter. Is MATHEMATICS melodious?"


class MusicPage(FormPage):
    TITLE = "Music from words"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "save('.wav')", "Save WAV"),
        Binding("f3", "save('.mid')", "Save MIDI"),
    ]
    DEFAULT_CSS = """
    MusicPage {
        Select { width: 22; }
        #status { dock: bottom; padding: 0 1; margin-bottom: 1; }
    }
    """

    class Sounding(Message):
        """From the thread that plays: the note that has begun, or None and perhaps why not."""

        def __init__(self, place: int | None, problem: str | None = None) -> None:
            super().__init__()
            self.place, self.problem = place, problem

    _playing: Tune | None = None

    def body(self) -> ComposeResult:
        yield titled("YOUR PHRASE?", Input(placeholder="such as mathematics", max_length=1000))
        with Horizontal(classes="boxes"):
            yield Select([(name.capitalize(), name) for name in SCALES], allow_blank=False)
            yield Checkbox("Loop", id="loop")
            yield Checkbox("PAL", id="pal")
        yield Melody()
        yield Tiles(rows=2)
        yield Static(_HINT, id="status", classes="note", markup=False)

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    def _stop(self) -> None:
        """Fall silent, and show the tune as it now stands."""
        self.workers.cancel_node(self)
        self._playing = None
        try:
            tune = self._tune()
        except WordsmokeError:
            tune = Tune((), 0)
        self._show(tune.notes)
        self._tell(tune.warning or _HINT, problem=bool(tune.warning))

    @on(Input.Submitted)
    def _start_or_stop(self) -> None:
        if self._playing:
            self._stop()
            return
        try:
            self._playing = self._tune()
        except WordsmokeError as error:
            self._tell(str(error), problem=True)
            return
        self._play(self._playing, self.query_one("#loop", Checkbox).value)

    @work(thread=True)
    def _play(self, tune: Tune, loop: bool) -> None:
        worker = get_current_worker()

        def report(place: int | None, problem: str | None = None) -> None:
            if not worker.is_cancelled:
                self.post_message(self.Sounding(place, problem))

        try:
            play(tune.tones, loop=loop, on_tone=report, stop=lambda: worker.is_cancelled)
        except NoSoundDevice as error:
            report(None, f"{str(error).capitalize()}. F2 saves the tune as a file instead.")
        else:
            report(None)

    @on(Sounding)
    def _follow(self, event: Sounding) -> None:
        if not event.place:
            self.refresh()  # whatever was drawn while the device opened was silenced with ALSA
        if event.place is None:
            self._stop()
            if event.problem:
                self._tell(event.problem, problem=True)
        elif self._playing and event.place < len(self._playing.notes):
            note = self._playing.notes[event.place]
            self._show(self._playing.notes, event.place)
            self._tell(f"{note.letter} is pitch {note.pitch}, {note.hertz:.1f} Hz. Enter stops.")

    def action_save(self, suffix: str) -> None:
        try:
            tune = self._tune()
            path = _unused_path("".join(note.letter for note in tune.notes[:24]).lower(), suffix)
            tune.save(path)
        except (WordsmokeError, OSError) as error:
            self._tell(str(error), problem=True)
        else:
            self._tell(f"Saved {path}")

    def _show(self, notes: tuple[Note, ...], lit: int | None = None) -> None:
        self.query_one(Melody).show(notes, lit)
        self.query_one(Tiles).show([(note.letter, note.name) for note in notes], lit)

    def _tune(self) -> Tune:
        scale, pal = str(self.query_one(Select).value), self.query_one("#pal", Checkbox).value
        return compose(self.query_one(Input).value, pitches=scale, pal=pal)

    def _tell(self, text: str, *, problem: bool = False) -> None:
        self.query_one("#status", Static).set_class(problem, "problem").update(text)


def _unused_path(stem: str, suffix: str) -> Path:
    """In the current folder. The prefix keeps clear of Windows' device names, such as CON."""
    path, number = Path.cwd() / f"tune-{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = path.with_name(f"tune-{stem}-{number}{suffix}")
    return path
