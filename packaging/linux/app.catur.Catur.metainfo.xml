<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.catur.Catur</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Catur</name>
  <summary>Learn chess from the very start</summary>
  <summary xml:lang="id">Belajar catur dari nol</summary>
  <description>
    <p>
      Catur teaches chess from nothing, in Indonesian or English, offline and with no account. Try any move: if the
      rules forbid it, the board and a sentence show why.
    </p>
    <p xml:lang="id">
      Catur mengajarkan catur dari nol, dalam bahasa Indonesia atau Inggris, tanpa internet dan tanpa akun. Cobalah
      langkah apa saja: jika dilarang, alasannya ditunjukkan di papan dan dengan kata-kata.
    </p>
    <p>It has lessons, puzzles, gentle opponents, a teacher's board, homework and worksheets.</p>
    <p xml:lang="id">Ada pelajaran, teka-teki, lawan yang ramah, papan guru, PR, dan lembar kerja.</p>
  </description>
  <launchable type="desktop-id">app.catur.Catur.desktop</launchable>
  <provides>
    <binary>catur</binary>
    <mediatype>text/x-catur-lesson</mediatype>
    <mediatype>text/x-catur-results</mediatype>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
