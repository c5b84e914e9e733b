<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>

  <!-- Tests spell out their expected numbers, and live in the packages that they test. -->
  <module name="SuppressionSingleFilter">
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
    <property name="checks" value="MagicNumber|JavadocPackage|MissingJavadocType"/>
  </module>

  <module name="JavadocPackage"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>

  <module name="TreeWalker">
    <!-- The briefs' rule: no numeric literal but 0, 1 and 2, unless it gives a constant its value. -->
    <module name="MagicNumber">
      <property name="ignoreNumbers" value="-2, -1, 0, 1, 2"/>
      <property name="ignoreAnnotationElementDefaults" value="false"/>
    </module>
    <!-- The briefs' rule: one purpose a method. -->
    <module name="MethodLength">
      <property name="max" value="45"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="12"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>

    <module name="MissingJavadocType"/>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="TypeName"/>
  </module>
</module>
