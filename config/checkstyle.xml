<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job. These rules are about meaning. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="LineLength">
    <property name="max" value="120"/>
    <property name="ignorePattern" value="^import |https://"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport">
      <!-- The stubs bring all of java.util, so that a student without an IDE can use List and Map at once. -->
      <property name="excludes" value="java.util"/>
    </module>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="NeedBraces"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="MethodLength">
      <property name="max" value="90"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Thread\.sleep|TimeUnit\.\w+\.sleep|@Disabled"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Wait on a condition, and keep every test running."/>
    </module>
  </module>
</module>
