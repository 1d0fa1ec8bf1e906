import os

import pytest

from config.whole_file import write_whole, writing_whole
from models.model_file import model_bytes, save_model
from tests.fakes.failures import fails_with


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    write_whole(path := tmp_path / "new/file", b"old")

    def write_half():
        with writing_whole(path) as partial:
            partial.write_bytes(b"ne")
            raise OSError("no space")

    with fails_with("output_unwritable", "no space"):
        write_half()
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


def test_a_model_is_on_the_disk_before_it_gets_its_name(tmp_path, demonstration, monkeypatch):
    path, synced = tmp_path / "fan.model", []
    monkeypatch.setattr(
        os, "fsync", lambda file: synced.append((os.fstat(file).st_size, path.exists()))
    )
    save_model(demonstration, path)
    assert synced == [(len(model_bytes(demonstration)), False)]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with fails_with("output_unwritable", "not a plain file"):
        write_whole(pipe, b"")
    assert pipe.is_fifo()
