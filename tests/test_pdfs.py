"""The check that the other tests lean on has to be able to fail."""

import pytest
from pdfs import Pdf
from weasyprint import HTML


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ('<p style="font-size: 7pt">tiny</p>', "too small"),
        ('<p style="height: 2px; overflow: hidden">cut<br>off</p>', "cannot be seen"),
        ('<p>over</p><p style="margin-top: -35px">under</p>', "printed over"),
        ('<p style="margin-left: -15mm">edge</p>', "margins"),
        ('<p style="height: 60mm; background: black"></p>', "8% ink"),
    ],
)
def test_faults_are_found(body, fault):
    assert fault in " ".join(Pdf(HTML(string=body).write_pdf()).faults())


def test_only_whole_words_are_found():
    body = '<p>Fight back, (d6)<p style="width: 4em; overflow-wrap: anywhere">Rumpelstiltskin'
    pdf = Pdf(HTML(string=body).write_pdf())
    assert pdf.lacks(["Fight back d6 Rumpelstiltskin", "ight ack"]) == ["ight", "ack"]
    assert [words in pdf.text() for words in ("Fight back", "ight", "d6", "d")] == [
        *(True, False, True, False)
    ]
