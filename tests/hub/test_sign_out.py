from hub.sign_out import look


def test_a_changed_locked_or_removed_account_is_signed_out_until_the_hub_agrees(tmp_path):
    def signed_out(accounts, hub_agrees=True):
        names = []
        (tmp_path / "shadow").write_text(accounts.replace(" ", "\n"))
        look(tmp_path / "shadow", tmp_path / "record", lambda n: names.append(n) or hub_agrees)
        return names

    assert signed_out("a:secret:1 b:two:1 c:three:1") == []
    assert "secret" not in (tmp_path / "record").read_text()
    assert signed_out("a:secret:2 b:two:1 c:three:1 d:four:1") == []
    for hub_agrees in (False, True):
        assert signed_out("a:new:2 b:!two:1 d:four:1", hub_agrees) == ["a", "b", "c"]
    assert signed_out("a:new:2 b:!two:1 d:four:1") == []
