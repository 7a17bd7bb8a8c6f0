import pytest

from tests.studio.bench import CELLAR, Bench


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path / "cellar").write(CELLAR)
