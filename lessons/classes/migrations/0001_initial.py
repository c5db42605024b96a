import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import lessons.play.models


class Migration(migrations.Migration):
    initial = True

    dependencies = (
        ("play", "0005_class_tables"),
        ("progress", "0002_sprints_and_editions"),
    )

    operations = (
        migrations.CreateModel(
            name="Classroom",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=lessons.play.models.new_secret, max_length=40, unique=True
                    ),
                ),
                ("code", models.CharField(max_length=20, unique=True)),
                ("title", models.CharField(blank=True, max_length=60)),
                ("game", models.CharField(max_length=20)),
                ("house_rules", models.TextField()),
                ("is_open", models.BooleanField(default=True)),
                (
                    "last_used",
                    models.DateField(db_index=True, default=django.utils.timezone.localdate),
                ),
                ("last_form", models.CharField(blank=True, max_length=64)),
                ("last_address", models.TextField(blank=True)),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="progress.learner"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Homework",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=60)),
                ("evening", models.SmallIntegerField(null=True)),
                ("due", models.DateField(null=True)),
                ("is_hidden", models.BooleanField(default=False)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.classroom"
                    ),
                ),
            ],
            options={
                "ordering": (models.OrderBy(models.F("due"), nulls_last=True), "pk"),
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=20)),
                ("name_key", models.TextField()),
                ("return_code", models.CharField(blank=True, db_index=True, max_length=20)),
                ("return_until", models.DateTimeField(null=True)),
                (
                    "classroom",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="classes.classroom",
                    ),
                ),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="progress.learner"
                    ),
                ),
            ],
            options={
                "ordering": ("name_key",),
            },
        ),
        migrations.CreateModel(
            name="Seating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("opened", models.DateTimeField(default=django.utils.timezone.now)),
                ("same_deal", models.BooleanField()),
                ("teacher_plays", models.BooleanField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.classroom"
                    ),
                ),
                (
                    "teacher_seat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="play.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ClassTable",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                (
                    "live_table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="play.livetable"
                    ),
                ),
                (
                    "seating",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.seating"
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="Slide",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("source", models.CharField(max_length=40)),
                ("question", models.JSONField()),
                ("shown", models.DateTimeField(null=True)),
                ("is_revealed", models.BooleanField(default=False)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.classroom"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.IntegerField()),
                ("source", models.CharField(max_length=40)),
                ("questions", models.JSONField()),
                ("size", models.SmallIntegerField()),
                (
                    "homework",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.homework"
                    ),
                ),
            ],
            options={
                "ordering": ("place",),
            },
        ),
        migrations.CreateModel(
            name="HomeworkAnswer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.SmallIntegerField()),
                ("given", models.TextField(blank=True)),
                ("right", models.BooleanField()),
                ("is_done", models.BooleanField()),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.member"
                    ),
                ),
                (
                    "task",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="classes.task",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Vote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("given", models.TextField()),
                ("right", models.BooleanField()),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="classes.member"
                    ),
                ),
                (
                    "slide",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="classes.slide",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("classroom", "learner"), name="member_once"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                fields=("classroom", "name_key"), name="member_name_once"
            ),
        ),
        migrations.AddIndex(
            model_name="homeworkanswer",
            index=models.Index(
                fields=["task", "member", "right", "is_done"], name="homework_effort"
            ),
        ),
        migrations.AddIndex(
            model_name="homeworkanswer",
            index=models.Index(
                condition=models.Q(("right", False)),
                fields=["task", "index"],
                name="homework_missed",
            ),
        ),
        migrations.AddConstraint(
            model_name="homeworkanswer",
            constraint=models.UniqueConstraint(
                fields=("task", "member", "index"), name="homework_answer_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="vote",
            constraint=models.UniqueConstraint(fields=("slide", "member"), name="vote_once"),
        ),
    )
