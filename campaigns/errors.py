"""The one kind of error that services raise. Pages and the API show it in one shape."""

from typing import Any

from campaigns.phrases import Wording


class Refusal(Exception):
    status = 400
    code = "bad_input"
    headers: dict[str, str] = {}

    def __init__(self, message: Wording, *, code: str = "", fields: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.message = str(message)
        self.code = code or self.code
        self.fields = fields

    def as_json(self) -> dict[str, Any]:
        return {
            "error": {"code": self.code, "message": self.message} | ({"fields": self.fields} if self.fields else {})
        }


class BadInput(Refusal):
    @classmethod
    def on(cls, field: str, message: Wording) -> "BadInput":
        return cls(message, fields={field: [str(message)]})


class BadToken(Refusal):
    status = 401
    code = "bad_token"


class NotYours(Refusal):
    status = 403
    code = "not_yours"


class NotFound(Refusal):
    """Also the answer for what exists but is secret, so that the two can't be told apart."""

    status = 404
    code = "not_found"


class NotAllowed(Refusal):
    """The rules or the state of the table forbid it."""

    status = 409
    code = "not_allowed"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class TooFast(Refusal):
    status = 429
    code = "too_fast"

    def __init__(self, message: str, *, seconds: int) -> None:
        super().__init__(message)
        self.headers = {"Retry-After": str(seconds)}


class Unavailable(Refusal):
    """The request was sound. Sent again with the same idempotency key, it acts once."""

    status = 503
    code = "unavailable"


class DiskFull(Unavailable):
    status = 507
    code = "disk_full"
