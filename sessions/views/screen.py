"""The shared screen: what a spectator's link opens."""

from campaigns.live.regions import live_page

live_page("screen", "screen/page.html", "drafts cards scene log")
live_page("hero-screen", "screen/page.html", "hero_rolls hero_cards scene log")
