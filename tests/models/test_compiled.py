import numba

from models.compiled import compiled


def double(value):
    return 2 * value


def test_compiles_where_no_cache_can_be_written(monkeypatch):
    njit = numba.njit

    def without_a_cache_folder(cache=False, **options):
        if cache:
            raise RuntimeError("cannot cache function: no locator available")
        return njit(**options)

    monkeypatch.setattr(numba, "njit", without_a_cache_folder)
    loop = compiled(double)
    assert loop(21) == 42
    assert loop.signatures
