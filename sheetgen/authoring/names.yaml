# Each list needs 100 names or more, for 10,000 characters to share none.
given: >
  Adaeze Aldous Amara Anselm Arlo Asha Bastian Beatrix Bram Briar Calla Caspian Cerys Cormac
  Dagny Darius Delphine Dov Edda Elio Emeric Esme Farid Fenna Finch Freya Gideon Greta Gwil
  Halima Hob Hollis Idris Ilse Imre Ines Isolde Jory Jun Juniper Kasimir Keturah Kit Kofi
  Lark Leander Linnea Lorcan Lucia Mabel Magnus Marisol Mattis Mirela Nadia Nico Niamh Noam
  Odile Olwen Orrin Oswin Paloma Perrin Petra Piet Quill Quenna Rafe Ravi Rosalind Rowan Runa
  Sabine Saoirse Selim Sigrid Silas Sorrel Suvi Tamsin Teodor Thandi Tobias Tova Ulric Una
  Ursula Vesna Viggo Vida Wendel Willa Wystan Xanthe Yara Yorick Yusuf Zelda Zoltan Zora
family: >
  Aldercott Amberly Applegarth Ashgrove Barrowby Bellwether Birchall Blackbriar Bracken
  Brightwell Burdock Calloway Candlewick Carrow Chalk Coldwater Copperthwaite Corvane Crake
  Dace Dallow Darkmoor Dunnock Eastmere Elderkin Emberlin Fairweather Fallow Farthing Fenwick
  Flint Foxglove Gallowglass Garland Goodbarrow Greaves Greyling Hallam Harrow Hawthorn Heron
  Highwater Holloway Inkpen Ironside Ivers Jessop Juneberry Kestrel Kettle Kilner Lanyon
  Larkspur Latch Linden Lovelace Mallory Marl Merriman Mossop Nettle Nightjar Northcott Oakhurst
  Orchard Osier Pellam Pennywhistle Pike Plover Quarrie Quince Ravenscar Redfern Rook Rushlight
  Sallow Saltmarsh Sedge Shrike Sloe Starling Stonecrop Swale Tallow Tansy Teasel Thistlewood
  Thorne Underhay Umber Varley Verity Vetch Wainwright Weir Whitlock Winterbourne Woad Yarrow
  Yewdale
