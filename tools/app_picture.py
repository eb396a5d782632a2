"""The terminal app's screen as SVG, the same each time: for the README and the snapshot tests."""

import re
from typing import Any

from textual.pilot import Pilot
from textual.widgets import Input


async def picture_of(pilot: Pilot[Any]) -> str:
    app = pilot.app
    for box in app.screen.query(Input):
        box.cursor_blink = False
    while any(not worker.is_finished for worker in app.workers):
        await pilot.pause(0.02)
    await pilot.wait_for_scheduled_animations()
    await pilot.pause(0.1)  # the footer is drawn after the rest
    picture = app.export_screenshot(title="wordsmoke", simplify=True)
    # The export asks a web server for its font, which a picture inside a page may not do.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    picture = re.sub(r"terminal-\d+", "t", picture)
    return "\n".join(filter(None, map(str.strip, picture.splitlines()))) + "\n"
