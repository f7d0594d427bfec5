"""Where the books are silent or disagree, and the result depends on it: what Lamplight does."""

from campaigns.phrases import _

# Each is a heading, whose ruling it is ("tools": how existing digital tools agree to play it), and the ruling.
RULINGS = (
    (_("Tags"), "tools", _("A tag counts once in a roll, and any tag can be flipped. A weakness that helps earns no Attention.")),
    (_("Tags"), "tools", _("The power tags of crew and extra themes burn when they are used.")),
    (_("Tags"), "tools", _("When you burn for a hit, statuses, Help and Hurt still count, so the total can miss 10 or reach 12.")),
    (_("Tags"), "tools", _("Crew tags can't be burnt for a hit.")),
    (_("Rolls"), "tools", _("Wherever a move goes by Power, it counts as at least 1.")),
    (_("Rolls"), "tools", _("An improvement or the MC makes a move Dynamite. Otherwise a 12 is just a 10+.")),
    (_("Rolls"), "tools", _("Help and Hurt add or take 1 for each point, on the roll of the crewmate that they are held toward.")),
    (_("Rolls"), "ours", _("Help, Hurt and modifiers count in the total of Look Beyond the Mist, but not in its Clues.")),
    (_("Rolls"), "ours", _("An amended roll counts its tags, statuses, Help, Hurt and house rules as the dice found them.")),
    (_("Rolls"), "ours", _("Each roll that an improvement makes Dynamite counts as a use of it. One too many is warned of, not refused.")),
    (_("Statuses"), "tools", _("A higher status replaces a lower one and clears its pips. An equal one adds a tier and keeps them.")),
    (_("Statuses"), "tools", _("A lower status adds as many pips as its tier. Spare pips carry into the next tier.")),
    (_("Statuses"), "tools", _("Reducing a status takes off whole tiers and clears its pips.")),
    (_("Statuses"), "ours", _("Nothing goes past tier 6. A status above 6 lands as 6.")),
    (_("Statuses"), "ours", _("An opposite status cancels tier for tier, and what is left over becomes the new status.")),
    (_("Statuses"), "ours", _("An OUT character's roll asks for a confirmation. At tier 6 only the MC acts for them.")),
    (_("Statuses"), "ours", _("A new status counts against its holder until they say otherwise, unless it was made to help.")),
    (_("Statuses"), "ours", _("A hidden status stacks only with one that is hidden from the same people.")),
    (_("Statuses"), "ours", _("A status aimed at a danger with a single spectrum lands on it at once.")),
    (_("Durations"), "ours", _("A temporary tag or status goes after the next roll that it counts in, or when the scene ends.")),
    (_("Durations"), "ours", _("When two statuses stack, the longer duration holds.")),
    (_("Moves"), "ours", _("When a player's character strikes back, they pick tags with no roll, and their Power is the tier.")),
    (_("Moves"), "ours", _("Help, Hurt, modifiers and a burnt tag count in a strike back.")),
    (_("Moves"), "ours", _("Convince offers its own way out, so its status can't be met with Face Danger.")),
    (_("Moves"), "ours", _("A counter-status turned back by a Dynamite Face Danger doesn't stack: the higher one holds.")),
    (_("Juice"), "ours", _("Juice can burn a power tag as well as a story tag.")),
    (_("Juice"), "ours", _("Juice expires with the scene, unless the MC keeps it. A Montage's Juice lasts through the next.")),
    (_("House rules"), "ours", _("Grit and the cap on Power don't touch a burn for a hit.")),
    (_("House rules"), "ours", _("Weaknesses over the cap neither count nor earn Attention.")),
)  # fmt: skip
