from django.db import migrations

from campaigns.history.old_entries import with_events

AT_ONCE = 500


def give_events(apps, schema_editor):
    entries = apps.get_model("campaigns", "Entry").objects.using(schema_editor.connection.alias)
    read = entries.order_by("id").values("id", "kind", "text", "secret_text", "detail", "sheet_id")
    last = 0
    while some := list(read.filter(id__gt=last)[:AT_ONCE]):
        for entry in some:
            entries.filter(id=entry["id"]).update(**with_events(entry))
        last = some[-1]["id"]


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_events")]

    operations = [migrations.RunPython(give_events, migrations.RunPython.noop)]
