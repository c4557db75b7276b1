"""Keeping a run of small events for the log, so that one event can sum them up."""

from contextlib import suppress

from msgspec.structs import replace

from rules_core.engine import Event, Flow, Tone


def hushed(flow: Flow[None]) -> Flow[list[Event]]:
    """Run a flow with its events kept for the log, and return those that the table should hear."""
    news: list[Event] = []
    with suppress(StopIteration):
        request = next(flow)
        while True:
            if isinstance(request, Event) and request.tone is not Tone.QUIET and not request.seats:
                news.append(request)
                request = replace(request, tone=Tone.QUIET, cue=None)
            request = flow.send((yield request))
    return news
