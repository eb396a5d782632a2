"""Slow work where no process can start."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from starlette.exceptions import HTTPException

from wordsmoke.locale import tr
from wordsmoke.web import limits

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

Alarm = Callable[[float], None]  # raises KeyboardInterrupt after so many seconds; 0 cancels


class InPlace:
    def __init__(self, alarm: Alarm) -> None:
        self._alarm = alarm

    async def run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        self._alarm(limits.WORK_SECONDS)
        try:
            return job(*arguments)
        except KeyboardInterrupt:
            message = tr(
                "That took longer than the limit of {seconds} seconds.", seconds=limits.WORK_SECONDS
            )
            raise HTTPException(422, message) from None
        finally:
            self._alarm(0)
