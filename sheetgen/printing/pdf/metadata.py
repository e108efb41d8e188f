"""Make a file's XMP metadata (14.3.2), which PDF/UA asks for."""

from markupsafe import Markup

from sheetgen.core.words import one_line
from sheetgen.printing.pdf.syntax import Stream

_PACKET = Markup("""\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{claim}
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>""")
_IS_PDF_UA_1 = Markup("<pdfuaid:part>1</pdfuaid:part>")


def xmp(title: str, *, is_tagged: bool) -> Stream:
    """Return its stream's head and body. A file without tags makes no claim to be accessible."""
    allowed_in_xml = "".join(filter(str.isprintable, one_line(title)))
    packet = _PACKET.format(title=allowed_in_xml, claim=_IS_PDF_UA_1 if is_tagged else "").encode()
    return b"<</Type/Metadata/Subtype/XML/Length %d>>" % len(packet), packet
