"""Campaigns, seats and links. None of this can be undone: a link that came back to life would be a way in."""

from datetime import datetime
from typing import TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import games
from campaigns.access import links
from campaigns.access.visibility import Sight
from campaigns.database import writer
from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours
from campaigns.history.events import Event, event
from campaigns.ids import new_nonce
from campaigns.models import Campaign, Seat
from campaigns.operations import open_operation, operation, presents, reading
from campaigns.operations.act import Act, write
from campaigns.operations.inputs import Id, Line, Name, OptionalName

MOST_PLAYERS = 40

BEGINS = event("campaign-begins", gettext_lazy("{name} begins."))
RENAMED = event("campaign-renamed", gettext_lazy("The campaign is now called {name}."))
JOINS = event("seat-joins", gettext_lazy("{name} joins the table."))
LEAVES = event("seat-leaves", gettext_lazy("{name} leaves the table."))
GOES_BY = event("seat-renamed", gettext_lazy("{old} now goes by {name}."))
LINK_REPLACED = event("link-replaced", gettext_lazy("The link for {name} is replaced."))
INVITE_REPLACED = event("invite-replaced", gettext_lazy("The invite link is replaced."))
INVITE_OPENED = event("invite-opened", gettext_lazy("The invite is open."))
INVITE_CLOSED = event("invite-closed", gettext_lazy("The invite is closed."))


class SeatView(TypedDict):
    id: str
    name: str
    role: str
    online: bool
    # For the seat itself and for the MC.
    link: str | None


class Seating(TypedDict):
    seats: list[SeatView]
    invite_open: bool
    # For the MC.
    invite: str | None
    invite_link: str | None


def new_table(*, name: str, game: str, expires_at: datetime | None = None) -> Seat:
    """An empty campaign with its MC's and its spectators' seats. Every way of creating a campaign comes here."""
    if game not in games.GAMES:
        raise BadInput.on("game", _("The game must be one of: {games}.").format(games=", ".join(games.GAMES)))
    campaign = Campaign.objects.create(name=name, game_key=game, expires_at=expires_at)
    mc = Seat.objects.create(campaign=campaign, role="mc", name=str(campaign.game.mc))
    Seat.objects.create(campaign=campaign, role="spectator", name=_("Spectators"))
    return mc


@open_operation("campaigns")
def create_campaign(*, name: Name, game: Id = games.DEFAULT_GAME) -> Seat:
    """Start a campaign of `city-of-mist`, `legend-in-the-mist`, `otherscape` or `power-world`.

    The answer holds the MC's token and link.
    """
    with writer():
        mc = new_table(name=name, game=game)
        Campaign.objects.filter(id=mc.campaign_id).update(first_evening=Campaign.OFFERED)
        with write(mc) as act:
            _tell(act, BEGINS(name=name))
            act.campaign.game.set_up(act)
    return act.seat


@open_operation("join")
def join(*, invite: Line, name: Name, unless_taken: bool = False) -> Seat:
    """Take a player's seat. With `unless_taken`, a name that a player already goes by is refused."""
    with writer():
        campaign = links.campaign_for(invite)
        if campaign is None:
            raise NotFound(_("That invite is wrong, or has been replaced. Ask for a new one."))
        seat = Seat.objects.create(campaign=campaign, role="player", name=name)
        with write(seat) as act:
            if not act.campaign.invite_open:
                raise NotAllowed(
                    _("This invite is closed. Ask the {mc} to open it.").format(mc=campaign.game.mc),
                    code="invite_closed",
                )
            others = Seat.objects.filter(campaign=campaign, role="player", removed=False).exclude(id=seat.id)
            if unless_taken and any(other.name.casefold() == name.casefold() for other in others):
                raise BadInput.on(
                    "name",
                    _(
                        "{name} is already at this table. If that is you, open your personal link, which the {mc} can "
                        "show you under Invite. If not, add an initial."
                    ).format(name=name, mc=campaign.game.mc),
                )
            if others.count() >= MOST_PLAYERS:
                raise NotAllowed(_("A table seats at most {most} players.").format(most=MOST_PLAYERS), code="limit")
            _tell(act, JOINS(name=name))
    return act.seat


def _tell(act: Act, told: Event) -> None:
    act.kind, act.undo_by = "seats", "nobody"
    act.say(told)


def find_seat(act: Act, seat_id: str) -> Seat:
    seat = Seat.objects.filter(campaign=act.campaign, id=seat_id, removed=False).first()
    if seat is None:
        raise NotFound(_("That seat isn't at this table."))
    return seat


def _own_seat(act: Act, seat_id: str) -> Seat:
    seat = find_seat(act, seat_id)
    if not act.seat.is_mc and seat.id != act.seat.id:
        raise NotYours(_("That is someone else's seat."))
    return seat


@presents(Seat)
def seat_view(sight: Sight, seat: Seat) -> SeatView:
    me = sight.seat
    return SeatView(
        id=seat.id,
        name=seat.name,
        role=seat.role,
        online=seat.id in sight.table.online,
        link=links.seat_link(me.address, seat) if me.sees_secrets or (me.id == seat.id and not me.is_mc) else None,
    )


@reading("seats")
def read_seats(sight: Sight) -> Seating:
    """Who sits at the table, with the links that this seat may have."""
    campaign, mc = sight.campaign, sight.seat.sees_secrets
    return Seating(
        seats=[seat_view(sight, seat) for seat in sight.table.seats.values()],
        invite_open=campaign.invite_open,
        invite=links.invite_token(campaign) if mc else None,
        invite_link=links.invite_link(sight.seat.address, campaign) if mc else None,
    )


@operation("PATCH seats/{seat}", kind="seats")
def rename_seat(act: Act, *, seat: Id, name: Name) -> Seat:
    """Change the name that a seat goes by."""
    found = _own_seat(act, seat)
    if name != found.name:
        _tell(act, GOES_BY(old=found.name, name=name))
        found.name = name
        found.save(update_fields=["name"])
    return found


@operation("POST seats/{seat}/replace-link", kind="seats")
def replace_link(act: Act, *, seat: Id) -> Seat:
    """Give a seat a new link. The old one, and every browser signed in by it, stops working."""
    found = _own_seat(act, seat)
    found.nonce = new_nonce()
    found.save(update_fields=["nonce"])
    _tell(act, LINK_REPLACED(name=found.name))
    return found


@operation("DELETE seats/{seat}", kind="seats", mc_only=True)
def remove_player(act: Act, *, seat: Id) -> None:
    """Remove a player. What they played stays, free to be claimed."""
    found = find_seat(act, seat)
    if not found.is_player:
        raise NotAllowed(_("Only a player can be removed. Replace the link instead."))
    found.removed = True
    found.save(update_fields=["removed"])
    _tell(act, LEAVES(name=found.name))


@operation("POST invite/replace", kind="seats", mc_only=True)
def replace_invite(act: Act) -> None:
    """End the invite link. `GET /seats` has the new one."""
    act.campaign.invite_nonce = new_nonce()
    act.campaign.save(update_fields=["invite_nonce"])
    _tell(act, INVITE_REPLACED())


@operation("PATCH campaign", kind="seats", mc_only=True)
def edit_campaign(act: Act, *, name: Name | None = None, invite_open: bool | None = None) -> None:
    """Rename the campaign, or open or close its invite."""
    campaign = act.campaign
    if name and name != campaign.name:
        campaign.name = name
        _tell(act, RENAMED(name=name))
    if invite_open is not None and invite_open != campaign.invite_open:
        campaign.invite_open = invite_open
        _tell(act, INVITE_OPENED() if invite_open else INVITE_CLOSED())
    campaign.save(update_fields=["name", "invite_open"])


@operation("POST campaign/delete", mc_only=True)
def delete_campaign(act: Act, *, name: OptionalName = "") -> None:
    """Delete the campaign for good. `name` must repeat its name."""
    if name.casefold() != act.campaign.name.casefold():
        raise BadInput.on("name", _("To delete this campaign, type its name: {name}").format(name=act.campaign.name))
    act.campaign.delete()
