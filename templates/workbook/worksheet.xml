<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
  <sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
  <sheetViews>
    <sheetView workbookViewId="0">
      <pane xSplit="{{ frozen.0 }}" ySplit="1" topLeftCell="{{ frozen.1 }}" activePane="bottomRight" state="frozen"/>
    </sheetView>
  </sheetViews>
  <cols>
    {%- for width in widths %}
    <col min="{{ loop.index }}" max="{{ loop.index }}" width="{{ width }}" customWidth="1"/>
    {%- endfor %}
  </cols>
  <sheetData>
    {%- for row in rows %}
    <row r="{{ loop.index }}">
      {%- for cell in row -%}
      <c r="{{ cell.address }}" s="{{ cell.style }}"
        {%- match cell.content -%}
        {%- when CellContent::Empty -%} />
        {%- when CellContent::Text(text) %} t="inlineStr"><is><t>{{ text }}</t></is></c>
        {%- when CellContent::Number(number) -%} ><v>{{ number }}</v></c>
        {%- when CellContent::Formula(formula, Some(value)) -%} ><f>{{ formula }}</f><v>{{ value }}</v></c>
        {%- when CellContent::Formula(formula, None) %} t="str"><f>{{ formula }}</f><v></v></c>
        {%- endmatch -%}
      {%- endfor -%}
    </row>
    {%- endfor %}
  </sheetData>
  {%- if !limits.is_empty() %}
  <dataValidations count="{{ limits.len() }}">
    {%- for (range, most, advice) in limits %}
    <dataValidation type="decimal" errorStyle="warning" allowBlank="1" showErrorMessage="1" error="{{ advice }}" sqref="{{ range }}">
      <formula1>0</formula1><formula2>{{ most }}</formula2>
    </dataValidation>
    {%- endfor %}
  </dataValidations>
  {%- endif %}
  <pageSetup fitToHeight="0"/>
</worksheet>
