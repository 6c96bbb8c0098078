<?xml version="1.1" encoding="utf-8"?><MicArray name="pair">
  <pos Name="Point 1" x="0.0" y="-0.1" z="0.0"/>
  <pos Name="Point 2" x="0.1" y="0.1" z="0.0"/>
</MicArray>
