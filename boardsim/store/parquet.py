"""The columns of a file of records, the tallies in its footer, and how they are encoded."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from librt.vecs import vec
from mypy_extensions import i32

from boardsim.core.records import OUTCOMES, TURN_CAP, Records
from boardsim.core.rows import Rows
from boardsim.store import seal
from boardsim.store.details import MEASURES, WORD, DetailColumns, measures_column
from boardsim.store.plan import Span, game_id

_COLUMNS = {
    "run_id": WORD,
    "game_id": pa.int64(),
    "table_id": pa.int32(),
    "seat": pa.int32(),
    "player": pa.int32(),
    "strategy": WORD,
    "outcome": WORD,
    "half_wins": pa.int32(),
    "score": pa.int64(),
    "turns": pa.int32(),
    "game_turns": pa.int32(),
    "end_reason": WORD,
}
SCHEMA = pa.schema([pa.field(name, kind, nullable=False) for name, kind in _COLUMNS.items()])
# For these, a dictionary takes about twice as long to write, and saves little or no space.
_ENCODINGS = dict.fromkeys(("game_id", "seat", "player", "half_wins", "turns"), "DELTA_BINARY_PACKED")
_DETAILS_IN_DICTIONARIES = (
    *("kingdom", "first_points", "turn_codes.list.element", "gain_codes.list.element"),
    *("measures.list.element.name", "measures.list.element.value"),
)

TALLIES_KEY = "boardsim.tallies"
TALLY_FIELDS = (
    *("games", "deals", "wins", "ties", "capped", "turns", "score"),
    *("games_squared", "wins_squared", "wins_by_games", "half_wins_squared", "half_wins_by_games"),
)


class RecordBuffer:
    """Gathers the records of a batch, from any number of tables, and then encodes them as one file after another."""

    def __init__(self, run_id: str, rows: int, spent: "RecordBuffer | None" = None) -> None:
        """Reuses the memory of `spent`, if that is large enough."""
        self._run_id = run_id
        self._rows: Rows = spent._rows if spent and len(spent._rows.seat) >= rows else Rows(rows)
        self._rows.size = 0
        self._strategies: dict[str, int] = {}
        self._reasons = {TURN_CAP: 0}
        self._encoded = 0
        self._details = DetailColumns()
        self._measures: dict[int, dict[str, int]] = {}  # by row

    def add(self, records: Records, table_id: int, start: int, names: Sequence[str], reasons: Sequence[str]) -> None:
        strategies, ends = _codes(names, self._strategies), _codes(reasons, self._reasons)
        if records.details is not None:
            self._details.add(records.details, self._rows.size)
        self._measures |= {self._rows.size + row: counts for row, counts in records.measures.items()}
        self._rows.add(records, table_id, game_id(table_id, start), strategies, ends)

    def encode(self, spans: Iterable[tuple[Span, int]]) -> bytes:
        """The next file, which holds these games, each span with its number of seats. It is made in memory, so that
        a failure half-way can never publish a short one. It has yet to be sealed."""
        start, tallies = self._encoded, list(self._tally(spans))
        table = self._to_arrow(start, self._encoded)
        sink = pa.BufferOutputStream()
        with pq.ParquetWriter(
            sink,
            table.schema,
            compression="zstd",
            use_dictionary=[*(name for name in _COLUMNS if name not in _ENCODINGS), *_DETAILS_IN_DICTIONARIES],
            column_encoding=_ENCODINGS,
            write_batch_size=2**14,
            max_rows_per_page=2**18,  # each page sets up its own compression
            write_statistics=["run_id", "game_id", "table_id"],
            write_page_checksum=True,
            store_schema=False,
        ) as writer:
            writer.write_table(table)
            footer = {"run_id": self._run_id, "tallies": tallies}
            writer.add_key_value_metadata(
                {TALLIES_KEY: json.dumps(footer, separators=(",", ":")), seal.KEY: seal.BLANK}
            )
        return bytes(sink.getvalue())

    def _tally(self, spans: Iterable[tuple[Span, int]]) -> Iterator[list[int]]:
        for span, seats in spans:
            start, self._encoded = self._encoded, self._encoded + span.games * seats
            for player in range(seats):
                tally = self._rows.tally(start, self._encoded, seats, span.start, player, self._reasons[TURN_CAP])
                yield [span.table_id, player, *(getattr(tally, field) for field in TALLY_FIELDS)]

    def _to_arrow(self, start: int, stop: int) -> pa.Table:
        rows = self._rows
        words = {
            "run_id": (bytes(4 * stop), [self._run_id]),
            "strategy": (rows.strategy, list(self._strategies)),
            "outcome": (rows.half_wins, OUTCOMES),
            "end_reason": (rows.end_reason, list(self._reasons)),
        }
        columns = [
            _words(*words[name], stop) if name in words else _numbers(getattr(rows, name), kind, stop)
            for name, kind in _COLUMNS.items()
        ]
        table = pa.Table.from_arrays(columns, schema=SCHEMA).slice(start)
        if self._details:
            details = self._details.to_arrow(range(start, stop))
            for field in details.schema:
                table = table.append_column(field, details[field.name])
        measures = measures_column(self._measures, range(start, stop))
        return table if measures is None else table.append_column(MEASURES, measures)


def read_lineups(data: bytes) -> list[tuple[int, int, str]]:
    """Each `table_id`, `player` and `strategy` that a file has."""
    columns = ["table_id", "player", "strategy"]
    distinct = pq.read_table(pa.BufferReader(data), columns=columns).group_by(columns).aggregate([])
    return [tuple(row[column] for column in columns) for row in distinct.to_pylist()]


def _codes(words: Sequence[str], known: dict[str, int]) -> vec[i32]:
    return vec[i32]([known.setdefault(word, len(known)) for word in words])


def _numbers(buffer: Any, kind: pa.DataType, count: int) -> pa.Array:
    return pa.Array.from_buffers(kind, count, [None, pa.py_buffer(buffer)])


def _words(codes: Any, words: Sequence[str], count: int) -> pa.Array:
    return pa.DictionaryArray.from_arrays(_numbers(codes, pa.int32(), count), pa.array(words, pa.string()), safe=False)
