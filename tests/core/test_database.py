import pytest

from jeremy.core.database import open_database
from jeremy.core.errors import StorageError

FIRST = "CREATE TABLE words (word); INSERT INTO words VALUES ('kept')"


def test_a_migration_that_fails_changes_nothing(tmp_path):
    open_database(tmp_path / "a.db", [FIRST]).close()
    with pytest.raises(StorageError):
        open_database(tmp_path / "a.db", [FIRST, "DELETE FROM words; SELECT * FROM nowhere"])
    database = open_database(tmp_path / "a.db", [FIRST])
    assert database.execute("SELECT word FROM words").fetchone()[0] == "kept"
    database.close()


def test_a_newer_format_is_refused(tmp_path):
    open_database(tmp_path / "a.db", [FIRST, "CREATE TABLE more (x)"]).close()
    with pytest.raises(StorageError, match="format 2, from a newer Jeremy"):
        open_database(tmp_path / "a.db", [FIRST])


def test_a_new_file_is_private_even_in_a_folder_that_is_not(tmp_path):
    database = open_database(tmp_path / "a.db", [FIRST])
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
    database.close()


def test_a_file_that_could_not_be_made_is_not_left_empty(tmp_path):
    with pytest.raises(StorageError):
        open_database(tmp_path / "a.db", ["SELECT * FROM nowhere"])
    assert not list(tmp_path.iterdir())
