import judge

SPEC = "title: {}\nsamples: [{{input: 5 3, answer: {}}}]\ngroups: [{{name: all, points: 10, tests: [{{input: 7 2, answer: {}}}]}}]\n"
FILES = {
    "add.yaml": SPEC.format("Add two", 8, 9),
    "take.yaml": SPEC.format("The difference", 2, 5),
    "class/a/q1.py": "a, b = map(int, input().split())\nprint(a - b)",
    "class/a/q2.py": "print(sum(map(int, input().split())))",
    "class/b/TheDifference.py": "print(2)",
    "class/b/q2.py": "print(0)",
}


def test_the_samples_and_titles_place_files_in_a_grading_and_a_regrade(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    for _ in range(2):
        batch = judge.grade(
            tmp_path / "class",
            [tmp_path / "add.yaml", tmp_path / "take.yaml"],
            out=tmp_path / "out",
            explain=False,
        )
        assert {entry.path: (entry.result.problem, entry.result.score) for entry in batch.entries} == {
            "a/q1.py": ("take", 10),
            "a/q2.py": ("add", 10),
            "b/TheDifference.py": ("take", 0),
        }
        assert [(flag.person.author, flag.problem, flag.files) for flag in batch.attention] == [
            ("b", "add", ("q2.py",))
        ]
