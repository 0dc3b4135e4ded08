"""Workbooks written by hand, as no spreadsheet library would write them."""

import io
import zipfile

_KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def inline_rows(texts):
    return "".join(f'<row><c t="inlineStr"><is><t>{text}</t></is></c></row>' for text in texts)


def xlsx(rows, strings="", styles="", *, listed=1, prologue=""):
    """Each argument is XML. The one sheet is in the workbook's list `listed` times."""
    sheets = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="worksheet"/>' for n in range(listed))
    links = "".join(
        f'<Relationship Id="{kind}" Type="{_KINDS}/{kind}" Target="{kind}.xml"/>'
        for kind in ("worksheet", "sharedStrings", "styles")
    )
    types = "".join(
        f'<Override PartName="/xl/{part}.xml" ContentType="{_CONTENT}.{kind}+xml"/>'
        for part, kind in (("workbook", "sheet.main"), ("sharedStrings", "sharedStrings"))
    )
    parts = {
        "[Content_Types].xml": f"<Types>{types}</Types>",
        "xl/workbook.xml": (
            f'<workbook {_MAIN} xmlns:r="{_KINDS}"><sheets>{sheets}</sheets></workbook>'
        ),
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/worksheet.xml": (
            f"{prologue}<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>"
        ),
        "xl/sharedStrings.xml": f"<sst {_MAIN}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {_MAIN}>{styles}</styleSheet>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
