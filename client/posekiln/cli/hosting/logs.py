"""Logs one line per event to standard error. A record's `extra` becomes the line's fields."""

import json
import logging
from datetime import UTC, datetime

from posekiln.cli.hosting.flags import LogFormat, LogLevel

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def _fields(record: logging.LogRecord) -> dict[str, object]:
    return {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}


class _TextFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        fields = (
            f"{name}={json.dumps(value, ensure_ascii=False, default=str)}"
            for name, value in _fields(record).items()
        )
        level = [f"{record.levelname.lower()}:"] if record.levelno > logging.INFO else []
        message = record.message.replace("\n", " ")
        return " ".join([self.formatTime(record, "%H:%M:%S"), *level, message, *fields])


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **_fields(record),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def configure_logs(form: LogFormat, level: LogLevel) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter() if form is LogFormat.JSON else _TextFormatter())
    # Libraries stay at warnings: their debug lines can hold commands, and so passwords.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("posekiln").setLevel(level.upper())
