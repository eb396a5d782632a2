"""What can be told of a loop before it runs."""

from wordsmoke.machines.brainfuck.tree import (
    Body,
    Loop,
    Span,
    shifted,
    sure_to_touch,
    unguarded,
    widened,
)

SMALL = 30  # steps in a loop's body


def holds_poll(body: Body) -> bool:
    """Whether a loop inside it may be endless."""
    loops = (step for step in body.steps if isinstance(step, Loop))
    return any(holds_poll(loop.body) or not (loop.once or soon_ends(loop.body)) for loop in loops)


def soon_ends(body: Body) -> bool:
    """A short loop that always moves the same way must meet a zero or the end of the tape."""
    return body.stride != 0 and not (body.drifts or body.repeats or body.weight > SMALL)


def still_safe(safe: Span, body: Body) -> Span:
    """What is left of `safe` after any number of passes through `body`."""
    if body.drifts:
        return (0, 0)
    return (safe[0] if body.stride >= 0 else 0, safe[1] if body.stride <= 0 else 0)


def gains_by_first_pass(body: Body, safe: Span) -> bool:
    """Whether the cells behind the head after one pass would spare later passes a test."""
    if not soon_ends(body):
        return False
    touched = sure_to_touch(body.steps)
    now = widened(still_safe(safe, body), touched)
    later = widened(shifted(now, -body.stride), touched)
    loops = (step for step in body.steps if isinstance(step, Loop) and step.idle)
    return any(unguarded(loop, later) and not unguarded(loop, now) for loop in loops)
