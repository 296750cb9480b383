<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/underquill/Underquill">
    <file>style.css</file>
    <file alias="uq-canvas.ui">canvas/uq-canvas.ui</file>
    <file alias="uq-edit-page.ui">sidebar/uq-edit-page.ui</file>
    <file alias="uq-export-dialog.ui">export/uq-export-dialog.ui</file>
    <file alias="uq-gallery.ui">sidebar/uq-gallery.ui</file>
    <file alias="uq-generate-page.ui">sidebar/uq-generate-page.ui</file>
    <file alias="uq-key-page.ui">sidebar/uq-key-page.ui</file>
    <file alias="uq-play-page.ui">play/uq-play-page.ui</file>
    <file alias="uq-handouts-window.ui">play/uq-handouts-window.ui</file>
    <file alias="uq-menus.ui">window/uq-menus.ui</file>
    <file alias="uq-command-search.ui">window/uq-command-search.ui</file>
    <file alias="uq-notation-dialog.ui">widgets/uq-notation-dialog.ui</file>
    <file alias="uq-palette.ui">canvas/uq-palette.ui</file>
    <file alias="uq-property-sheet.ui">sidebar/uq-property-sheet.ui</file>
    <file alias="uq-range-popover.ui">widgets/uq-range-popover.ui</file>
    <file alias="uq-style-page.ui">sidebar/uq-style-page.ui</file>
    <file alias="uq-toast.ui">widgets/uq-toast.ui</file>
    <file alias="uq-window.ui">window/uq-window.ui</file>
  </gresource>
</gresources>
