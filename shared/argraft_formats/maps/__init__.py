"""Maps in and out."""

from argraft_formats.maps.reading import READ_FORMATS, MapReading, parse_map, read_map, stream_map
from argraft_formats.maps.writing import WRITTEN_FORMATS, MapFile, format_for, write_map

__all__ = [
    "READ_FORMATS",
    "WRITTEN_FORMATS",
    "MapFile",
    "MapReading",
    "format_for",
    "parse_map",
    "read_map",
    "stream_map",
    "write_map",
]
