"""Parsing XML without expanding entities or fetching anything that it names."""

from typing import Protocol, TypeVar, cast
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from wordsmoke.words.reader import limits
from wordsmoke.words.reader.errors import refusal

Result_co = TypeVar("Result_co", covariant=True)


class Target(Protocol[Result_co]):
    """What ElementTree calls a target: it has `start`, `data` and `end` methods too."""

    def close(self) -> Result_co: ...


def parse_xml(source: str | bytes, target: Target[Result_co]) -> Result_co:
    limits.check(len(source), limits.MAX_MARKUP, "bytes of XML")
    parser = DefusedXMLParser(target=target)
    try:
        parser.feed(source)
        return cast(Result_co, parser.close())
    except DefusedXmlException:
        raise refusal("xml_entities") from None
    except (ParseError, ValueError, LookupError) as error:  # the last two: a strange encoding
        raise refusal("bad_xml", cause=str(error)) from None
