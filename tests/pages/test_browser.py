"""index.html in Chromium: on a phone and a desktop, by day and in the dark."""

import re

import pytest

# For each chart on show: its paper, its title's ink, and each text's box within the chart.
CHARTS = """() => [...document.querySelectorAll('svg')].filter(svg => svg.checkVisibility()).map(svg => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll('text')];
    const boxes = texts.map(text => text.getBoundingClientRect());
    return {
        paper: getComputedStyle(svg.querySelector('rect')).fill,
        ink: getComputedStyle(texts[0]).fill,
        smallest: Math.min(...texts.map(text => text.getAttribute('font-size') * text.getScreenCTM().a)),
        cut: boxes.filter(box => box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom).length,
    };
})"""


def is_dark(colour):
    return sum(map(int, re.findall(r"\d+", colour)[:3])) < 384


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (360, "light"), (1280, "dark")])
def test_the_page_stands_alone_and_fits(browser, report, width, scheme):
    page = browser.new_page(
        viewport={"width": width, "height": 800}, color_scheme=scheme, offline=True
    )
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    address = (report.folder / "index.html").as_uri()
    page.goto(address)
    assert (requests, complaints) == ([address], [])
    assert page.locator("script, b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    text = page.inner_text("main")
    for expected in report.findings + report.names:
        assert expected in text
    for link in page.locator("a").all():
        assert page.locator(link.get_attribute("href")).count() == 1

    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    ink = page.evaluate("getComputedStyle(document.body).color")
    assert is_dark(paper) == (scheme == "dark") != is_dark(ink)
    charts = page.evaluate(CHARTS)
    assert len(charts) == len(list(report.folder.glob("charts/*.svg")))
    for chart in charts:
        assert (chart["paper"], chart["ink"], chart["cut"]) == (paper, ink, 0)
        assert chart["smallest"] >= 11
    page.close()
