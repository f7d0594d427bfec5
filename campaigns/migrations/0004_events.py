from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0003_unread_whispers'),
    ]

    operations = [
        migrations.AddField(
            model_name='entry',
            name='events',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='entry',
            name='keywords',
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name='entry',
            name='used',
            field=models.JSONField(default=dict),
        ),
    ]
