import io
import random

import pytest
from PIL import Image, features
from profiles import adobe_rgb, cmyk_whose_cyan_is_red
from samples import WREN, cairn, link, rollbard


def saved(image, kind="PNG", **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def color_at(pdf, across, down):
    (image,) = pdf.pages[0].images
    x, y = image["x0"] + across * image["width"], image["top"] + down * image["height"]
    return tuple(round(shade / 255) for shade in pdf.picture(0).getpixel((2 * x, 2 * y))[:3])


@pytest.mark.parametrize("make", [rollbard, cairn])
@pytest.mark.parametrize(
    ("kind", "size"), [("PNG", (2000, 200)), ("JPEG", (300, 400)), ("WEBP", (100, 900))]
)
def test_a_portrait_keeps_its_shape_and_covers_nothing(write, printed, make, kind, size):
    write(saved(Image.new("RGB", size, "red"), kind), "art/face.img")
    pdf = printed(
        make("Wren of the Long and Winding Road", portrait="art\\face.img"), reference="none"
    )
    (image,) = pdf.pages[0].images
    assert image["width"] / image["height"] == pytest.approx(size[0] / size[1], rel=0.02)
    assert pdf.text(0, (image["x0"], image["top"], image["x1"], image["bottom"])) == ""
    assert (color_at(pdf, 0.5, 0.5), pdf.faults()) == ((1, 0, 0), [])


def test_a_phone_photo_is_upright_and_small(write, printed):
    photo = Image.frombytes("RGB", (600, 400), random.Random(1).randbytes(720_000)).resize(
        (6000, 4000)
    )
    photo.paste("blue", (0, 0, 2000, 4000))
    exif = Image.Exif()
    exif[0x0112] = 6  # Its left side is up.
    write(saved(photo, "JPEG", exif=exif), "face.jpg")
    pdf = printed(rollbard(portrait="face.jpg"))
    assert pdf.pages[0].images[0]["srcsize"] == (480, 720)
    assert color_at(pdf, 0.9, 0.1) == (0, 0, 1)
    assert len(pdf.data) < 1_000_000


@pytest.mark.parametrize(
    ("image", "color"),
    [(Image.new("RGBA", (9, 9)), (1, 1, 1)), (Image.new("I;16", (9, 9), 9000), (0, 0, 0))],
)
def test_transparent_is_white_and_deep_grey_stays_dark(write, printed, image, color):
    write(saved(image), "face.png")
    assert color_at(printed(rollbard(portrait="face.png")), 0.5, 0.5) == color


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("missing.png", "not found"),
        ("hero.yaml", "not a picture"),
        ("cut.png", "damaged"),
        ("https://example.org/a.png", "fetches nothing"),
        ("../secret.png", "outside"),
        ("link.png", "outside"),
    ],
)
def test_a_picture_that_cannot_be_used_is_an_error_at_its_line(check, write, typed, said):
    picture = saved(Image.effect_noise((99, 99), 50))
    link("link.png", write(picture, "../secret.png"))
    write(picture[:900], "cut.png")
    check(f"{WREN}portrait: {typed}").says("error", 3, said)


def test_a_picture_may_be_anywhere_in_the_working_folder(check, write):
    write(saved(Image.new("L", (9, 9))), "art/a.png")
    assert check(WREN + "portrait: ../art/a.png", "party/a.yaml").one["portrait"] == "../art/a.png"


@pytest.mark.parametrize(
    ("mode", "stored", "profile", "meant"),
    [
        ("RGB", (89, 149, 77), adobe_rgb(), (40, 150, 70)),
        ("CMYK", (255, 0, 0, 0), cmyk_whose_cyan_is_red(), (255, 0, 0)),
        ("RGB", (40, 150, 70), b"not a profile", (40, 150, 70)),
    ],
    ids=["Adobe RGB", "CMYK", "damaged"],
)
def test_a_color_profile_is_followed(write, printed, mode, stored, profile, meant):
    write(
        saved(Image.new(mode, (16, 16), stored), "JPEG", icc_profile=profile, quality=100), "a.jpg"
    )
    picture = printed({"handout": "Map", "image": "a.jpg"}).picture(0)
    middle = picture.getpixel((picture.width // 2, picture.height // 2))
    assert middle[:3] == pytest.approx(meant, abs=12)


@pytest.mark.skipif("avif" not in features.get_supported(), reason="this Pillow has no AVIF")
def test_avif_is_read(write, printed):
    write(saved(Image.new("RGB", (16, 16), "blue"), "AVIF"), "a.avif")
    assert color_at(printed({"handout": "Map", "image": "a.avif"}), 0.5, 0.5) == (0, 0, 1)


def test_heic_is_named_with_how_to_export_it(check, write):
    write(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99), "photo.jpg")
    check(f"{WREN}portrait: photo.jpg").says("error", 3, "HEIC", "export it as a JPEG")
