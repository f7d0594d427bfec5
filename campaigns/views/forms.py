"""What the crispy forms share. They lay out and collect; the services behind them do the checking that counts."""

import secrets
from collections.abc import Callable
from typing import Any

from crispy_forms.helper import FormHelper
from django import forms
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import games
from campaigns.access import host_password
from campaigns.errors import BadInput, BadToken, NotYours, Refusal
from campaigns.models import NAME_LENGTH, Seat
from campaigns.operations import dispatch, operation_of
from campaigns.phrases import Wording

GET_OR_POST = ("GET", "HEAD", "POST")


def words(
    label: Wording, most: int = NAME_LENGTH, *, hint: Wording = "", required: bool = False, **attrs: Any
) -> forms.Field:
    """No `maxlength`: browsers cut pasted text to fit it, without a word."""
    widget = forms.Textarea if "rows" in attrs else forms.TextInput
    return forms.CharField(
        label=label,
        help_text=hint,
        required=required,
        validators=[MaxLengthValidator(most)],
        widget=widget(attrs={"dir": "auto", "autocomplete": "off"} | attrs),
    )


class ServiceForm(forms.Form):
    # Sending the form twice acts once.
    intent = forms.CharField(widget=forms.HiddenInput, required=False, initial=secrets.token_urlsafe)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.helper = FormHelper()
        self.helper.form_tag = False
        self.helper.render_hidden_fields = True

    @classmethod
    def of(cls, request: HttpRequest, **kwargs: Any) -> Any:
        return cls(request.POST if request.method == "POST" else None, **kwargs)

    @property
    def status(self) -> int:
        """Of the page that shows it."""
        return 400 if self.errors else 200

    def payload(self) -> dict[str, Any]:
        """The body that the API would be sent."""
        return {name: value for name, value in self.cleaned_data.items() if name != "intent"}

    def _try(self, call: Callable[[str], Any]) -> Any:
        """A refusal is shown on the form, which keeps what was typed."""
        try:
            return call(self.cleaned_data["intent"]) if self.is_valid() else None
        except (BadToken, NotYours):
            raise
        except Refusal as refusal:
            if refusal.code == "key_reused":
                self.data = {name: self[name].data for name in self.fields} | {"intent": secrets.token_urlsafe()}
                self.add_error(None, _("An earlier try was saved as it then stood. To save this too, send it again."))
                return None
            name = next((name for name in refusal.fields or () if name in self.fields), None)
            self.add_error(name, refusal.fields[name][0] if name and refusal.fields else refusal.message)
            return None

    def submit(self, service: Callable[..., Any], seat: Seat, **in_path: str) -> dict[str, Any] | None:
        operation = dispatch.choose([operation_of(service)], seat)
        return self._try(
            lambda key: dispatch.perform(operation, seat, in_path, self.payload(), key, dispatch.page_answer)
        )

    def submit_open(self, service: Callable[..., Seat], request: HttpRequest, **more: Any) -> Seat | None:
        return self._try(lambda key: dispatch.perform_open(operation_of(service), request, self.payload() | more, key))


class CampaignForm(ServiceForm):
    name = words(gettext_lazy("Campaign name"), placeholder=gettext_lazy("Rain on Fifth Street"))
    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        choices=lambda: [(game.key, game.name) for game in games.GAMES.values()],
        initial=games.DEFAULT_GAME,
        widget=forms.RadioSelect,
    )

    def clean_name(self) -> str:
        return str(self.cleaned_data["name"]) or _("A new case")


class UnlockForm(ServiceForm):
    password = forms.CharField(
        label=gettext_lazy("Host password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def opens(self, request: HttpRequest) -> bool:
        def check(key: str) -> bool:
            if not host_password.is_right(request, self.cleaned_data["password"]):
                raise BadInput(_("That isn't the password. Ask whoever runs this server."))
            return True

        return bool(self._try(check))


class JoinForm(ServiceForm):
    name = words(
        gettext_lazy("Your name"),
        hint=gettext_lazy("Your own. Who you play comes next."),
        required=True,
        autofocus=True,
    )
