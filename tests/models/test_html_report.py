import base64
import re
from xml.etree import ElementTree

import numpy as np

from models.html_report import Report, confusion_figure, heat_map_figure, new_figure

AWKWARD = ["<script>x</script>", "轴承打滑", r"$\broken_{$", "a & b\x07"]


def figure_texts(page):
    (encoded,) = re.findall(r"base64,([^\"]+)", page.html())
    svg = ElementTree.fromstring(base64.b64decode(encoded))
    return ["".join(text.itertext()) for text in svg.iter("{http://www.w3.org/2000/svg}text")]


def test_text_is_never_markup():
    tag = '"><script>alert(1)</script>'
    page = Report(tag, tag).heading(tag).paragraph(tag).notice(tag).bullets([tag])
    html = page.table([tag], [[tag]], tag).figure(new_figure()[0], tag).html()
    assert "<script" not in html
    assert html.count("&lt;script&gt;") == 12


def test_labels_stay_text_in_figures():
    page = Report("").figure(confusion_figure(7 * np.eye(4, dtype=int), AWKWARD))
    texts = figure_texts(page)
    assert [texts.count(label.replace("\x07", " ")) for label in AWKWARD] == [2] * 4
    assert texts.count("7") == 4


def test_labels_stay_text_in_a_callers_own_figure():
    figure, (axes,) = new_figure()
    axes.barh(AWKWARD[:3], [1, 2, 3])
    axes.set_title("from $5 to $6")
    assert {*AWKWARD[:3], "from $5 to $6"} <= set(figure_texts(Report("").figure(figure)))


def test_logarithmic_axes_keep_their_own_ticks():
    figure, (axes,) = new_figure()
    axes.semilogy([1, 1e6])
    assert not any("mathdefault" in text for text in figure_texts(Report("").figure(figure)))


def test_the_page_needs_no_other_file_and_is_the_same_each_time(tmp_path):
    def written(name):
        figure = heat_map_figure([[1, np.nan]], ["r"], ["a", "b"], mark=(0, 0), cell_format=".1f")
        Report("轴承").figure(figure).write(tmp_path / name)
        return (tmp_path / name).read_text(encoding="utf-8")

    html = written("first.html")
    assert html == written("second.html")
    assert "轴承" in html
    assert re.findall(r'(?:src|href)="(.{5})', html) == ["data:"]


def test_tables_format_and_align_numbers():
    html = Report("").table(["a", "b"], [["x", 1.234567], ["y", None], ["z", "3.5 %"]]).html()
    assert "<td>x</td>" in html
    assert re.findall(r'<td class="number">(.*?)<', html) == ["1.235", "-", "3.5 %"]
    assert "<th>a</th>" in Report("").table(["a"], []).html()
