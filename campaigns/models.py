from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import games
from campaigns.errors import NotAllowed, NotYours
from campaigns.ids import ID_LENGTH, new_id, new_nonce
from campaigns.queries import fetch
from campaigns.routes import route

NAME_LENGTH = 120
LINE_LENGTH = 1000
TEXT_LENGTH = 20_000

# None is the whole table. A set is the MC and the seats in it.
Audience: TypeAlias = frozenset[str] | None
MC_ONLY: frozenset[str] = frozenset()


def narrowest(*audiences: Audience) -> Audience:
    """Those who are in every one of these audiences."""
    limited = [audience for audience in audiences if audience is not None]
    return frozenset.intersection(*limited) if limited else None


class Identified(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True


class Campaign(Identified):
    name = models.CharField(max_length=NAME_LENGTH)
    game_key = models.CharField(max_length=40)
    seq = models.PositiveIntegerField(default=0)
    # Entries up to here can be read but not undone: a restore or a migration has outdated their records.
    undo_floor = models.PositiveIntegerField(default=0)
    invite_nonce = models.CharField(max_length=32, default=new_nonce)
    invite_open = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    # Set on demo tables alone.
    expires_at = models.DateTimeField(null=True, db_index=True)
    # Every live page reads these two, and here they cost no query. The first is the entry at which the X-card went
    # up, or 0. The second is empty, `OFFERED`, or the step that the MC is leading.
    paused_since = models.PositiveIntegerField(default=0)
    first_evening = models.CharField(max_length=12, blank=True)

    OFFERED = "offered"

    @property
    def game(self) -> games.Game:
        if self.game_key not in games.GAMES:
            words = _("This campaign is for the game “{game}”, which this server doesn't have. Nothing in it is lost.")
            raise NotAllowed(words.format(game=self.game_key), code="game_missing")
        return games.GAMES[self.game_key]

    @property
    def is_being_led(self) -> bool:
        """Its MC has taken up the first evening's path, and not yet left it."""
        return self.first_evening not in ("", self.OFFERED)

    @property
    def game_name(self) -> str:
        """For lists of campaigns, which one whose game is missing mustn't break."""
        return self.game.name if self.game_key in games.GAMES else self.game_key

    @property
    def root(self) -> str:
        """The path under which all of this campaign's pages lie."""
        return self.url("main")

    def url(self, name: str, *args: object) -> str:
        return route(name, self.id, *args)


class Seat(Identified):
    class Role(models.TextChoices):
        MC = "mc"
        PLAYER = "player"
        SPECTATOR = "spectator"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=12, choices=Role)
    name = models.CharField(max_length=NAME_LENGTH)
    nonce = models.CharField(max_length=32, default=new_nonce)
    # A removed seat's row stays, because the log and undo refer to it.
    removed = models.BooleanField(default=False)
    # Where in the log its unread whispers begin, or 0 with none, so that most updates need not look for any.
    unread_from = models.PositiveIntegerField(default=0)

    # These last for one request or socket: whether the MC has hidden the secrets to pass the laptop round,
    # and how the links shown to this seat begin.
    veiled = False
    address = ""

    @property
    def is_mc(self) -> bool:
        return self.role == "mc"

    @property
    def is_player(self) -> bool:
        return self.role == "player"

    @property
    def sees_secrets(self) -> bool:
        return self.role == "mc" and not self.veiled

    def require_mc(self) -> None:
        """Unlike `sees_secrets`, this holds while the secrets are hidden."""
        if not self.is_mc:
            raise NotYours(_("Only the {mc} can do that.").format(mc=self.campaign.game.mc))

    def may_see(self, audience: Audience) -> bool:
        """The one test of sight, for rows, fields and log entries alike."""
        return audience is None or self.sees_secrets or (self.role == "player" and self.id in audience)


class Row(Identified):
    """A piece of the game's state. It is written only through an `Act`, and so it can be undone.

    Foreign keys between rows must cascade: undo records deletions, not `SET_NULL`.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")

    # At most this many rows for each value of this field.
    cap: ClassVar[tuple[int, str] | None] = None
    # No two rows have the same values in all of these columns.
    one_for_each: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True

    def audience(self) -> Audience:
        return None

    def rivals(self) -> Iterable["Row"]:
        """Rows that can't exist beside this one. Undo won't bring it back while there are any."""
        if not self.one_for_each:
            return ()
        same = {column: getattr(self, column) for column in self.one_for_each}
        return type(self)._default_manager.filter(**same).exclude(id=self.id)


class HouseRules(Row):
    """The campaign's settings. Its game says which there are."""

    one_for_each = ("campaign_id",)

    values = models.JSONField(default=dict)

    @classmethod
    def of(cls, campaign_id: str) -> dict[str, Any]:
        return next((row.values for row in fetch(cls, campaign_id=campaign_id)), {})


class Entry(models.Model):
    """One change, as the log tells it and as undo needs it."""

    class UndoBy(models.TextChoices):
        AUTHOR = "author"
        MC = "mc"
        NOBODY = "nobody"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=20)
    # What happened: `LoggedEvent`s. The two texts are their English, for searching and for reading at no cost.
    events = models.JSONField(default=list)
    # What the whole table reads; empty if all of it is secret.
    text = models.TextField(blank=True)
    # The whole story, for the MC and `readers` (seat ids, spaced); empty if none of it is secret.
    secret_text = models.TextField(blank=True)
    readers = models.TextField(blank=True)
    # Shown to everyone who can read either text, so it holds no more than the more public of them.
    detail = models.JSONField(default=dict)
    # What a search finds it by, beside its text. It is as public as `detail`.
    keywords = models.TextField(blank=True)
    # Plain ids, which outlive the sheet that the entry is about and the roll that it follows from.
    sheet_id = models.CharField(max_length=ID_LENGTH, blank=True)
    roll_id = models.CharField(max_length=ID_LENGTH, blank=True)

    undo_by = models.CharField(max_length=8, choices=UndoBy)
    changes = models.JSONField(default=list)
    # By a row's id, the fields that it went by and left as they were, such as the tier of a status in a roll.
    used = models.JSONField(default=dict)
    # The ids in `changes` and `used`, spaced, to find the entry that touched a row.
    touched = models.TextField(blank=True)
    undone = models.BooleanField(default=False)
    # The sequence numbers of the entries that this one took back.
    strikes = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "seq"], name="one_entry_for_each_seq")]


class Receipt(models.Model):
    """The answer to a write that carried an idempotency key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # A seat's id; for a caller who has no seat yet, a digest of where they called from.
    scope = models.CharField(max_length=64)
    key = models.CharField(max_length=200)
    fingerprint = models.CharField(max_length=64)
    answer = models.JSONField()
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scope", "key"], name="one_receipt_for_each_key")]


class Tally(models.Model):
    """A rate limit's count, where several processes must share it."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    ends_at = models.DateTimeField()


class SearchIndex(models.Model):
    """How far a campaign's `Passage`s have got. They are all made from its rows and log, and can be made again."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    # The last entry that is indexed, and the last whose changes to rows are.
    log_seq = models.PositiveIntegerField(default=0)
    rows_seq = models.PositiveIntegerField(default=0)
    # Those that the log has filled, oldest first.
    log_shelves = models.JSONField(default=list)
    # While every row is being read: the model and the id that it has reached. Null once that is done.
    reading = models.JSONField(null=True)


class Passage(models.Model):
    """The words that find one row or entry. On SQLite it has triggers, which a migration of it must make again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    # A model's label and a row's id; or for an entry, its number alone.
    source = models.CharField(max_length=60, blank=True)
    key = models.CharField(max_length=ID_LENGTH, blank=True)
    seq = models.PositiveIntegerField(default=0)
    rank = models.PositiveSmallIntegerField(default=0)
    terms = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "source", "key"], name="passage_of_row")]
