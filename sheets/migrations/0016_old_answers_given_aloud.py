from django.db import migrations

from campaigns.history.old_entries import mark_answers_given_aloud


def mark(apps, schema_editor):
    database = schema_editor.connection.alias
    mark_answers_given_aloud(
        apps.get_model("sheets", "Finding").objects.using(database),
        apps.get_model("campaigns", "Entry").objects.using(database),
    )


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_events_for_old_entries"), ("sheets", "0015_relationships")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
