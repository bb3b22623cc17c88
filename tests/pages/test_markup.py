"""Each format, read back by a parser that is not ours."""

import csv
import html
import re
from xml.etree import ElementTree

import mwparserfromhell
from markdown_it import MarkdownIt

SVG = "{http://www.w3.org/2000/svg}"


def test_wiki_markup_holds_only_what_we_meant(report):
    source = report.read("page.wiki")
    page = mwparserfromhell.parse(source)
    assert not page.filter_templates() and not page.filter_external_links()
    tags = {str(tag.tag) for tag in page.filter_tags()}
    assert tags == {"b", "code", "li", "pre", "table", "tr", "th", "td"}
    assert "~~~" not in source and "__" not in source
    assert page.filter_headings()[0].title.strip() == "Findings"
    text = page.strip_code()
    for expected in report.findings + report.names:
        assert expected in text


def test_wiki_tables_are_sortable_and_square(report):
    page = mwparserfromhell.parse(report.read("page.wiki"))
    tables = page.filter_tags(matches=lambda tag: tag.tag == "table")
    assert len(tables) >= 8
    for table in tables:
        assert table.get("class").value == "wikitable sortable"
        rows = table.contents.filter_tags(matches=lambda tag: tag.tag == "tr")
        widths = {len(row.contents.filter_tags(recursive=False)) for row in rows}
        assert len(rows) > 1 and len(widths) == 1


def test_wiki_links_are_the_charts(report):
    links = mwparserfromhell.parse(report.read("page.wiki")).filter_wikilinks()
    charts = [f"File:{chart.name}" for chart in report.folder.glob("charts/*.png")]
    assert sorted(str(link.title) for link in links) == sorted(charts)
    assert all(re.fullmatch(r"600px\|alt=[^|]+", str(link.text)) for link in links)


def test_markdown_holds_only_what_we_meant(report):
    page = (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(report.read("README.md"))
    )
    tags = set(re.findall(r"<(\w+)", page))
    tables = {"table", "thead", "tbody", "tr", "th", "td"}
    assert tags == {"h1", "h2", "p", "ul", "li", "strong", "em", "code", "pre", "img"} | tables
    charts = [f"charts/{chart.name}" for chart in report.folder.glob("charts/*.svg")]
    assert sorted(re.findall(r'src="(.*?)"', page)) == sorted(charts)
    text = html.unescape(re.sub(r"<.*?>", "", page))
    for expected in report.findings + report.names:
        assert expected in text


def test_charts_are_shapes_and_text(report):
    charts = [ElementTree.parse(chart) for chart in report.folder.glob("charts/*.svg")]
    tags = {element.tag.removeprefix(SVG) for chart in charts for element in chart.iter()}
    assert tags == {"svg", "title", "rect", "polyline", "polygon", "text"}
    words = " ".join(text.text.strip() for chart in charts for text in chart.iter(SVG + "text"))
    assert report.names[0] in words


def test_no_csv_cell_is_a_formula(report):
    cells = set()
    for table in report.folder.glob("tables/*.csv"):
        with table.open(encoding="utf-8", newline="") as file:
            rows = list(csv.reader(file))
        assert len(rows) > 1 and len({len(row) for row in rows}) == 1
        assert table.with_suffix(".parquet").read_bytes().startswith(b"PAR1")
        cells.update(*rows)
    assert not [cell for cell in cells if re.match(r"[=+@]|-[^\d]", cell)]
    assert any(report.names[0] in cell for cell in cells)
