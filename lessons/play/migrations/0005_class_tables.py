from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("play", "0004_earlier_games"),)

    operations = (
        migrations.RenameModel(
            old_name="TablesOpened",
            new_name="HourlyCount",
        ),
        migrations.AddField(
            model_name="livetable",
            name="class_number",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="livetable",
            name="deal_seed",
            field=models.CharField(blank=True, db_default="", max_length=40),
        ),
        migrations.AddField(
            model_name="livetable",
            name="watched",
            field=models.BooleanField(db_default=False, default=False),
        ),
    )
