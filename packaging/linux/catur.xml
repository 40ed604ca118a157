<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-catur-lesson">
    <comment>Catur lesson</comment>
    <comment xml:lang="id">Pelajaran Catur</comment>
    <sub-class-of type="text/plain"/>
    <icon name="catur"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="text/x-catur-results">
    <comment>Catur results</comment>
    <comment xml:lang="id">Hasil belajar Catur</comment>
    <sub-class-of type="text/plain"/>
    <icon name="catur"/>
    <magic><match type="string" offset="0" value="catur-results"/></magic>
    <glob pattern="*.results"/>
  </mime-type>
</mime-info>
