"""The comparison with a catalogue passes only when each difference has a reason."""

import pytest
from compare_catalogue import main

CATALOGUE = """<catalogue xmlns="urn:made-up" name="Made up"><selectionEntries>
  <selectionEntry id="a" type="upgrade" name="Sword">
    <costs><cost typeId="points" value="11"/></costs>
  </selectionEntry>
  <selectionEntry id="b" type="model" name="Warlock (1a)">
    <profiles><profile typeName="Model"><characteristics>
      <characteristic name="M">4</characteristic><characteristic name="WS">9</characteristic>
    </characteristics></profile></profiles>
    <costs><cost typeId="points" value="30"/><cost typeId="wb-rating" value="16"/></costs>
  </selectionEntry>
</selectionEntries></catalogue>"""
SWORD, WARLOCK = "item sword price is 10, not 11", "hired warlock WS is 2, not 9"


@pytest.mark.parametrize(
    ("accepted", "complaints"),
    [
        ([SWORD, WARLOCK], []),
        ([SWORD], [f"Unexplained: {WARLOCK}"]),
        ([SWORD, WARLOCK, "gone"], ["Accepted, but not found: gone"]),
    ],
)
def test_each_difference_needs_a_reason(tmp_path, capsys, accepted, complaints):
    (tmp_path / "made-up.cat").write_text(CATALOGUE)
    (tmp_path / "accepted.yaml").write_text(f"- {{reason: A slip, differences: {accepted}}}")
    assert main([str(tmp_path)], tmp_path / "accepted.yaml") == len(complaints)
    assert capsys.readouterr().out.splitlines() == [*complaints, "8 figures compared, 2 differ."]


def test_a_folder_with_no_catalogue_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path)])
    assert "has no .cat file" in capsys.readouterr().err
