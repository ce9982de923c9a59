def test_the_shipped_games_are_listed_with_their_versions(judge):
    games = {game["game"]: game for game in judge("games", "--json").json["games"]}
    assert set(games) == {"bakugan", "naruto"}
    versions = [(version["name"], version["current"]) for version in games["naruto"]["versions"]]
    assert versions == [("original", False), ("erratum-1", False), ("erratum-2", False), ("faq-2008", True)]
    assert (games["naruto"]["counts"]["rule"], games["naruto"]["counts"]["card"]) == (68, 714)


def test_a_given_pack_is_listed_before_the_shipped_games(judge, tmp_path):
    (tmp_path / "pack.toml").write_text('format = 1\ngame = "duel"\nlanguages = ["fr"]', encoding="utf-8")
    assert [game["game"] for game in judge("games", "--pack", tmp_path, "--json").json["games"]] == [
        "duel",
        "bakugan",
        "naruto",
    ]


def test_an_amendment_adds_its_announced_version_to_its_game(judge, tmp_path):
    amendment = 'format = 1\nextends = "naruto"\n[[version]]\nname = "far-off"\neffective = 2999-01-01'
    (tmp_path / "pack.toml").write_text(amendment, encoding="utf-8")
    assert "2999-01-01 (announced)" in judge("games", "--pack", tmp_path).out
    assert "(annoncée)" in judge("games", "--pack", tmp_path, "--lang", "fr").out
